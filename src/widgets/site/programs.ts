import { savedSlot } from '../../state/slots';

const chosen = savedSlot('code', 'program-language');

export function recallLanguage(): void {
  showLanguage(chosen.read().current);
}

export function chooseLanguage(tab: HTMLElement): void {
  const { value } = tab as HTMLInputElement;
  chosen.write({ current: value, earlier: [] });
  showLanguage(value);
}

function showLanguage(language: string | undefined): void {
  for (const tab of document.querySelectorAll<HTMLInputElement>('.programs input')) {
    if (tab.value === language) tab.checked = true;
  }
}

/** Copies the program that is showing. Where the browser will not, it is selected instead. */
export async function copyProgram(button: HTMLElement): Promise<void> {
  const tabs = button.closest('.programs') as HTMLElement;
  const language = tabs.querySelector<HTMLInputElement>(':checked')?.value;
  const program = tabs.querySelector(`pre[data-language=${language}]`) as HTMLElement;
  try {
    await navigator.clipboard.writeText(`${program.textContent}\n`);
  } catch {
    return getSelection()?.selectAllChildren(program);
  }
  const label = (button.dataset.label ??= button.textContent);
  button.textContent = button.dataset.copied ?? '';
  setTimeout(() => (button.textContent = label), 1500);
}
