import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { python } from '@codemirror/lang-python';
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
import {
  Annotation,
  Compartment,
  StateEffect,
  StateField,
  Transaction,
  type Extension,
} from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers, type DecorationSet } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { indentOf } from '../../listings/markers';
import type { ListingLanguage } from '../../listings/languages';

/** Lines to set off, counted from 1. */
export interface Highlight {
  kind: 'lit' | 'faulty';
  lines: number[];
}

export interface Editor {
  setText(text: string): void;
  setLanguage(language: ListingLanguage): void;
  highlight(lines?: Highlight): void;
  destroy(): void;
}

interface Settings {
  text: string;
  label: string;
  /** Where the caret or the selection is, if the editor is to take the focus. */
  selection?: { anchor: number; head: number };
  onChange(text: string): void;
}

const colour = (token: string): string => `var(--astro-code-token-${token})`;

/** The same colours as the listings. */
const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.operator], color: colour('keyword') },
  {
    tag: [
      tags.function(tags.variableName),
      tags.function(tags.propertyName),
      tags.function(tags.definition(tags.variableName)),
      tags.typeName,
      tags.className,
    ],
    color: colour('function'),
  },
  { tag: tags.string, color: colour('string') },
  { tag: tags.comment, color: colour('comment') },
]);

/** Marks text that is put in from outside, which is not the reader's typing. */
const given = Annotation.define<true>();

const setHighlight = StateEffect.define<DecorationSet>();

const highlighted = StateField.define({
  create: () => Decoration.none,
  update: (lines, { effects, docChanged }) =>
    effects.find((effect) => effect.is(setHighlight))?.value ??
    (docChanged ? Decoration.none : lines),
  provide: (field) => EditorView.decorations.from(field),
});

/** A line that must wrap hangs under its own start, as in the listings. */
const hangingIndents = EditorView.decorations.compute(['doc'], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      // Tab stops are counted from the padding, so a line with tabs must not hang.
      const indent = text.includes('\t') ? -2 : indentOf(text);
      return Decoration.line({ attributes: { style: `--indent:${indent}ch` } }).range(from);
    }),
  ),
);

export function createEditor(
  parent: HTMLElement,
  { text, label, selection, onChange }: Settings,
): Editor {
  const grammar = new Compartment();
  let current: ListingLanguage;
  const view = new EditorView({
    parent,
    doc: text,
    selection,
    extensions: [
      grammar.of([]),
      // Ctrl+Enter is left for the cell, which runs the code.
      keymap.of([
        { key: 'Mod-Enter', run: () => true },
        ...defaultKeymap,
        ...historyKeymap,
        indentWithTab,
      ]),
      [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(colours),
        highlighted,
        EditorView.lineWrapping,
        hangingIndents,
      ],
      EditorView.contentAttributes.of({ 'aria-label': label, tabindex: '0' }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((change) => change.annotation(given)))
          onChange(state.doc.toString());
      }),
    ],
  });
  if (selection) view.focus();

  return {
    setText(text) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        // Ctrl+Z is for what was typed here. It must not undo another tab's work, or a link.
        annotations: [given.of(true), Transaction.addToHistory.of(false)],
      });
    },
    setLanguage(language) {
      current = language;
      const use = (extension: Extension): void => {
        const indent = indentUnit.of(language === 'typescript' ? '  ' : '    ');
        if (current === language)
          view.dispatch({ effects: grammar.reconfigure([extension, indent]) });
      };
      if (language === 'python') return use(python());
      if (language === 'typescript') return use(javascript({ typescript: true }));
      // This grammar is as large as the other two together. It does for Java too.
      import('@codemirror/lang-cpp').then(
        ({ cpp }) => use(cpp()),
        () => use([]),
      );
    },
    highlight(wanted) {
      const { doc } = view.state;
      const starts = (wanted?.lines ?? [])
        .filter((line) => line <= doc.lines)
        .map((line) => doc.line(line).from);
      const mark = Decoration.line({ class: wanted?.kind });
      view.dispatch({
        effects: setHighlight.of(Decoration.set(starts.map((start) => mark.range(start)))),
      });
      if (starts.length === 0) return;
      // Only the editor scrolls. The page stays where the reader has it.
      const { top, bottom } = view.lineBlockAt(starts[0]);
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom > scrollTop + clientHeight - 20)
        view.scrollDOM.scrollTop = top - clientHeight / 2;
    },
    destroy: () => view.destroy(),
  };
}
