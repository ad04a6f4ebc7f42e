import { Slice } from '@tiptap/pm/model';
import type { EditorView } from '@tiptap/pm/view';
import { EditorContent, useEditor } from '@tiptap/react';
import { useState, type ReactNode } from 'react';
import { tidyPastedHtml, uploadEmbeddedPictures } from '@/components/admin/editor/markup/pasted-html';
import { Alert } from '@/components/ui/alert';
import { uploadToAdmin } from '@/lib/browser/admin';
import { messageOf } from '@/lib/browser/api';
import { useTimedValue } from '@/lib/browser/use-timed-value';
import { uploadPicture } from '@/lib/contract/catalogue/media';
import { bodyProblem } from '@/lib/domain/blog/limits';
import { SHOWN_LIMITS } from '@/lib/domain/blog/post';
import { htmlToText, readingMinutes, toPlainParagraphs } from '@/lib/domain/blog/text';
import { countOf } from '@/lib/domain/count-of';
import { FormatBar } from './format-bar';
import { LinkDialog } from './link-dialog';
import { OpenedBody } from './opened-body';
import { PictureDialog } from './picture-dialog';
import { ProductDialog } from './product-dialog';
import { POST_SCHEMA } from './schema';
import type { ToolDialog } from './tools';

const NOTICE_MS = 12_000;

interface BodyEditorProps {
  html: string;
  /** Whether to display the button that inserts a product block. Only posts can contain product blocks. */
  takesProducts?: boolean;
  onChange(html: string): void;
  onUploading(upload: Promise<unknown>): void;
  /** Renders the fields between the format bar and the body, such as the title. */
  children(focusBody: () => void): ReactNode;
}

/**
 * Pastes content that starts with a heading or a list as separate blocks, and returns whether it did. By
 * default, the first heading or list item would merge into the current paragraph.
 */
function pasteAsBlocks(view: EditorView, { content, openEnd }: Slice): boolean {
  const { selection, tr } = view.state;
  const first = content.firstChild;
  const isList = first?.type.name.endsWith('List');
  const isSeveral = content.childCount > 1 || (isList && first?.childCount !== 1);
  const isInText = selection.$from.depth === 1 && !selection.$from.parent.type.spec.code;
  if (!isSeveral || !isInText || !(isList || first?.type.name === 'heading')) return false;
  view.dispatch(
    tr
      .replaceSelection(new Slice(content, 0, openEnd))
      .scrollIntoView()
      .setMeta('uiEvent', 'paste'),
  );
  return true;
}

export function BodyEditor({
  html,
  takesProducts,
  onChange,
  onUploading,
  children,
}: BodyEditorProps): ReactNode {
  const [problem] = useState(() => bodyProblem(html, SHOWN_LIMITS));
  // Skip parsing on the server, which has no DOM and does not render the editor.
  const [body] = useState(() =>
    typeof document === 'undefined' ? null : new OpenedBody(problem ? toPlainParagraphs(html) : html),
  );
  const [dialog, setDialog] = useState<{ kind: ToolDialog; file?: File } | null>(null);
  const [notice, setNotice] = useTimedValue<string>();

  function takeFile(file: File | undefined): boolean {
    if (file) setDialog({ kind: 'picture', file });
    return Boolean(file);
  }

  function handlePaste(view: EditorView, { clipboardData }: ClipboardEvent, slice: Slice): boolean {
    const pasted = clipboardData?.getData('text/html') ?? '';
    // Treat the paste as a picture only if it has no text, because Word also puts a picture of copied text on
    // the clipboard.
    if (!htmlToText(pasted) && takeFile(clipboardData?.files[0])) return true;
    if (/<img[^>]+src="file:/i.test(pasted)) {
      setNotice(
        'The pictures in that text could not come with it. Paste or add them one at a time.',
        NOTICE_MS,
      );
    }
    if (!/<img[^>]+src=["']?data:/i.test(pasted))
      return !pasted.includes('data-pm-slice') && pasteAsBlocks(view, slice);
    onUploading(
      uploadEmbeddedPictures(pasted, (file) =>
        uploadToAdmin(uploadPicture, {}, file).catch((error: unknown) => {
          setNotice(`A picture was left out. ${messageOf(error)}`, NOTICE_MS);
          return null;
        }),
      ).then((uploaded) => view.pasteHTML(uploaded)),
    );
    return true;
  }

  const editor = useEditor({
    extensions: POST_SCHEMA,
    content: body?.content,
    immediatelyRender: false,
    onUpdate({ editor, transaction }) {
      // Tiptap also fires this event when it appends an empty last paragraph to type in. That does not count
      // as an edit.
      if (body && transaction.docChanged) onChange(body.toHtml(editor.state.doc));
    },
    editorProps: {
      attributes: { class: 'article', role: 'textbox', 'aria-label': 'Body', 'aria-multiline': 'true' },
      transformPastedHTML: tidyPastedHtml,
      handlePaste,
      handleDrop: (_view, { dataTransfer }, _slice, isMove) => !isMove && takeFile(dataTransfer?.files[0]),
      handleDoubleClickOn(_view, _position, node) {
        if (node.type.name === 'image') setDialog({ kind: 'picture' });
        if (node.type.name === 'productBlock') setDialog({ kind: 'product' });
      },
      handleKeyDown(_view, { key, ctrlKey, metaKey }) {
        const wantsLink = key === 'k' && (ctrlKey || metaKey);
        if (wantsLink) setDialog({ kind: 'link' });
        return wantsLink;
      },
    },
  });
  // Render nothing until the editor has loaded, so that no one can type text which would not be saved.
  if (!editor) return null;

  const words = htmlToText(html).match(/\S+/g)?.length ?? 0;
  function closeDialog(): void {
    setDialog(null);
    editor?.commands.focus();
  }
  return (
    <>
      <div className="sticky top-0 z-10 bg-white">
        <FormatBar editor={editor} takesProducts={takesProducts} onOpen={(kind) => setDialog({ kind })} />
        <Alert tone="info" className="m-2">
          {notice}
        </Alert>
      </div>
      <div className="max-w-measure mx-auto box-content px-5 pt-6 pb-16 sm:pt-10">
        {children(() => editor.view.focus())}
        <Alert tone="info" className="mb-5">
          {problem &&
            `Readers get only its words, because ${problem}. Edit the text to save it as it is shown here. The original stays in History.`}
        </Alert>
        <EditorContent editor={editor} />
        <p hidden={words === 0} className="text-ink-muted mt-6 text-sm">
          {countOf(words, 'word')}, {readingMinutes(html)} min read
        </p>
      </div>
      {dialog?.kind === 'link' && <LinkDialog editor={editor} close={closeDialog} />}
      {dialog?.kind === 'product' && <ProductDialog editor={editor} close={closeDialog} />}
      {dialog?.kind === 'picture' && <PictureDialog editor={editor} file={dialog.file} close={closeDialog} />}
    </>
  );
}
