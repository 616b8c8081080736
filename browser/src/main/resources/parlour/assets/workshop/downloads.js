// The ways to take a story away. They are made here, though a page to play takes its styles and scripts from the server.

import { pack, summarise } from "./calls.js";
import { openDialog } from "./controls.js";
import { BadInput, Unreachable } from "../engine/calls.js";
import { listOf, onPress, tell } from "./news.js";
import { say } from "../site/messages.js";
import { find, make } from "../site/page.js";

/** @import {Workbench} from "./workbench.js" */

const BLOB_LIFE = 60_000;

/** @param {Workbench} workshop */
export function offerDownloads(workshop) {
  const { desk, media, review, rehearsal } = workshop;
  const dialog = find("#downloads", HTMLDialogElement);

  /** @param {(fileName: string) => Promise<[name: string, content: BlobPart, notes?: string[]]>} maker */
  const download = async (maker) => {
    await desk.idle();
    const [name, content, notes = []] = await maker((await summarise(desk.files)).fileName);
    save(name, content);
    dialog.close();
    tell(say("drafts.downloaded", name), notes.length ? "" : "good", ...listOf(notes));
  };
  for (const opener of document.querySelectorAll("#workshop [data-downloads]")) {
    opener.addEventListener("click", () => {
      opener.closest("dialog")?.close();
      openDialog(dialog);
    });
  }
  onPress(find("#download-story", HTMLElement), () =>
    download(async (fileName) =>
      desk.files.length + desk.media.length === 1
        ? [`${fileName}.ink`, desk.files[0].text]
        : [`${fileName}.zip`, await pack([await media.whole(desk.content)])],
    ),
  );
  onPress(find("#download-page", HTMLElement), () =>
    download(async (name) => {
      if (review.latest && !review.latest.found) throw new BadInput(say("drafts.mend-first"));
      const request = { story: await media.json(desk.content), name };
      const { bytes, notes } = await rehearsal.ask("player.export", request).catch((error) => {
        throw error instanceof Unreachable ? new BadInput(say("drafts.page-needs-server")) : error;
      });
      return [`${name}.html`, bytes, notes];
    }),
  );
}

/**
 * Downloads every story that has not been deleted, as one zip that opens as the same stories.
 * @param {Workbench} workshop
 */
export async function downloadAll({ saver, store, media }) {
  if (!(await saver.settled()) && saver.failure) throw saver.failure;
  const stories = [];
  for (const { id, deleted } of await store.list()) {
    const draft = deleted ? undefined : await store.open(id);
    if (draft) stories.push(await media.whole(draft.content));
  }
  save(`${say("drafts.all-file-name")}.zip`, await pack(stories));
}

/**
 * @param {string} name
 * @param {BlobPart} content
 */
function save(name, content) {
  const link = make("a");
  // With any other type, some browsers add an ending of their own to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFE);
}
