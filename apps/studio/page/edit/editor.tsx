import {
  autocompletion,
  type Completion,
  type CompletionContext,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching, HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Compartment } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { Tag } from "@lezer/highlight";
import { useEffect, useEffectEvent, useRef } from "react";
import { TOKENS } from "../parts/asp.js";
import type { Output } from "../server.js";

type Vocabulary = Output<"vocabulary">;

const PATTERNS = Object.entries(TOKENS).map(
  ([kind, { source }]) => [kind, new RegExp(`^(?:${source})`)] as const,
);
const TAGS = Object.fromEntries(PATTERNS.map(([kind]) => [`asp-${kind}`, Tag.define()]));

const asp = StreamLanguage.define({
  startState: () => ({ inComment: false }),
  token(stream, state) {
    if (state.inComment || stream.match("%*")) {
      state.inComment = !stream.match(/^.*?\*%/);
      if (state.inComment) stream.skipToEnd();
      return "asp-comment";
    }
    const kind = PATTERNS.find(([, pattern]) => stream.match(pattern))?.[0];
    if (!kind) stream.next();
    return kind ? `asp-${kind}` : null;
  },
  tokenTable: TAGS,
  languageData: { commentTokens: { line: "%" } },
});

const undoing = new Compartment();

const colours = HighlightStyle.define(Object.entries(TAGS).map(([name, tag]) => ({ tag, class: name })));

/** Several lines at once, as from dictation. Left to the browser, they can join two lines where the drawn part of a long text begins. */
const wholeInsertions = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data?.includes("\n")) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/** The agent's facts, the things that it has met, and the predicates of the text itself. */
function complete(context: CompletionContext, vocabulary: Vocabulary | undefined) {
  const word = context.matchBefore(/\b[a-z]\w*/);
  if ((!word && !context.explicit) || context.matchBefore(/%.*/)) return null;
  const call = (name: string, arity: number, detail: string, boost: number): Completion => {
    const places = Array.from({ length: arity }, (_, place) => `\${${"XYZUVW"[place] ?? "_"}}`);
    return snippetCompletion(arity > 0 ? `${name}(${places.join(", ")})` : name, {
      label: name,
      detail,
      boost,
    });
  };
  const used = new Set(context.state.doc.toString().match(/\b[a-z]\w*(?=\()/g));
  const all = [
    ...[...used].map((label) => ({ label, detail: "in this policy" })),
    ...(vocabulary?.things ?? []).map((label) => ({ label, detail: "a thing", boost: -1 })),
    ...(vocabulary?.facts ?? []).map(({ predicate, arity, reading }) =>
      call(
        predicate,
        arity,
        reading.replace(/\$(\d)/g, (_, place) => "XYZUVW"[place - 1] ?? "_"),
        1,
      ),
    ),
  ];
  const options = [...new Map(all.map((one) => [one.label, one])).values()];
  return { from: word?.from ?? context.pos, options, validFor: /^\w*$/ };
}

interface EditorProps {
  text: string;
  /** The cursor goes to this line, unless it is there. */
  line: number | undefined;
  checked: Output<"check"> | undefined;
  vocabulary: Vocabulary | undefined;
  onChange(text: string): void;
  onLine(line: number): void;
}

export function Editor({ text, line, checked, vocabulary, onChange, onLine }: EditorProps) {
  const box = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const isOurs = useRef(false);
  const completions = useEffectEvent((context: CompletionContext) => complete(context, vocabulary));
  const changed = useEffectEvent(({ state }: EditorView, hasNewText: boolean) => {
    if (hasNewText) onChange(state.doc.toString());
    const { number } = state.doc.lineAt(state.selection.main.head);
    if (number !== line) onLine(number);
  });

  useEffect(() => {
    const view = new EditorView({
      parent: box.current as Element,
      extensions: [
        lintGutter(),
        lineNumbers(),
        EditorView.lineWrapping,
        // The message of a mistake grows upwards, and would cover the line being typed.
        EditorView.scrollMargins.of(() => ({ bottom: 56 })),
        wholeInsertions,
        undoing.of(history()),
        highlightActiveLine(),
        bracketMatching(),
        asp,
        syntaxHighlighting(colours),
        autocompletion({ override: [(context) => completions(context)], icons: false }),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ "aria-label": "Policy" }),
        EditorView.updateListener.of(({ view, docChanged, selectionSet }) => {
          if (!isOurs.current && (docChanged || selectionSet)) changed(view, docChanged);
        }),
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useEffect(() => {
    const view = editor.current as EditorView;
    isOurs.current = true;
    if (!view.state.doc.eq(view.state.toText(text))) {
      // Loading a text is no edit, and the edits of another text cannot be undone in this one.
      const changes = { from: 0, to: view.state.doc.length, insert: text };
      view.dispatch({ changes, effects: undoing.reconfigure([]) });
      view.dispatch({ effects: undoing.reconfigure(history()) });
    }
    const { doc, selection } = view.state;
    if (line !== undefined && line <= doc.lines && doc.lineAt(selection.main.head).number !== line) {
      const anchor = doc.line(line).from;
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    }
    isOurs.current = false;
  }, [text, line]);

  useEffect(() => {
    const view = editor.current as EditorView;
    const { doc } = view.state;
    const found = (checked?.mistake ? [checked.mistake] : (checked?.warnings ?? [])).map(
      ({ line, column, message }) => {
        const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
        return {
          from: Math.max(from, Math.min(from + column - 1, to - 1)),
          to,
          message,
          severity: checked?.mistake ? ("error" as const) : ("warning" as const),
        };
      },
    );
    view.dispatch(setDiagnostics(view.state, found));
  }, [checked]);

  return <div ref={box} className="editor" />;
}
