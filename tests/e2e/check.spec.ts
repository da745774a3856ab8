import AxeBuilder from '@axe-core/playwright';
import { button, expect, open, test } from './notebook';

async function openCheck(page, path, maze, tab = 'Check my answer') {
  await open(page, path);
  await page.locator('.bring').getByRole('textbox').fill(maze);
  await button(page, tab).click();
  return page.locator('.check');
}

test('an output is judged and drawn, follows the maze, and is still there after a reload', async ({
  page,
}) => {
  const check = await openCheck(page, 'playground/', 'S..#.\n.#...\n...#E');
  const [box, said] = [check.getByRole('textbox'), check.locator('.verdict')];
  await box.fill('(1,1) (1,2) (2,2) (2,3) (2,4) (2,5) (3,5)');
  await expect(check).toHaveAttribute('data-verdict', 'wrong');
  await expect(said).toContainText('through the wall at (2,2)');
  await expect(check.locator('.picture .route')).not.toHaveCount(0);

  await box.fill('Path: DDRRURRD');
  await expect(said).toContainText(/Right\..*not a shortest one.*if it tries south, east/);
  await button(check, 'A shortest route').click();
  await expect(check).toHaveAttribute('data-verdict', 'wrong');
  await page.locator('.bring').getByRole('textbox').fill('S#.#.\n.#...\n...#E');
  await expect(check).toHaveAttribute('data-verdict', 'right');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.waitForLoadState('networkidle');
  await page.reload();
  await button(page, 'Check my answer').click();
  await expect(box).toHaveValue('Path: DDRRURRD');
  await expect(button(check, 'A shortest route')).toHaveAttribute('aria-pressed', 'true');
  await box.fill('<b>Segmentation fault</b>');
  await expect(check).toHaveAttribute('data-verdict', 'unread');
});

test('a large maze is judged on its canvas, in Chinese', async ({ page }) => {
  const row = '.'.repeat(99);
  const check = await openCheck(
    page,
    'zh-cn/playground/',
    `S${row}\n${`.${row}\n`.repeat(98)}${row}E`,
    '检查答案',
  );
  await check.getByRole('textbox').fill('向右走99步，向下走99步');
  await expect(check.locator('.verdict')).toContainText('这是一条最短路径，共 198 步。');
  await expect(check.locator('canvas')).toBeVisible();
});
