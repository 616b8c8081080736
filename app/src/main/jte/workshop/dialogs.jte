<%-- The questions that the workshop asks: which story, what a file is called, and the host's name for the library. --%>
@import parlour.web.Links
@param parlour.web.Page page
@param java.util.List<parlour.library.StoryEntry> stories
<dialog id="stories" class="card" aria-labelledby="stories-title">
  <form method="dialog" class="stack">
    <h2 id="stories-title">Start another story</h2>
    <p class="hint">The one you are writing is kept, and you can come back to it here.</p>
    <button id="start-afresh">Begin with the starter</button>
    <div id="earlier" class="stack" hidden><h3>Your earlier stories</h3><ul></ul></div>
    <h3>A copy from the library</h3>
    <ul class="chips">
      @for(var story : stories)
        <li><a class="chip" href="${Links.of("/workshop", "from", story.name())}">${story.title()}</a></li>
      @endfor
    </ul>
    <button class="quiet">Close</button>
  </form>
</dialog>
<dialog id="naming" class="card" aria-labelledby="naming-title">
  <form class="stack">
    <h2 id="naming-title">Name the file</h2>
    <div class="field">
      <label for="file-name">File name</label>
      <input id="file-name" required maxlength="110" autocomplete="off" autocapitalize="none" spellcheck="false">
    </div>
    <p class="notice bad" role="alert" hidden></p>
    <div class="row">
      <button>OK</button>
      <button type="button" class="quiet" data-closes>Cancel</button>
      <button type="button" class="danger" id="remove-file">Remove this file</button>
    </div>
  </form>
</dialog>
@if(page.isHost())
  <dialog id="publishing" class="card" aria-labelledby="publishing-title">
    <form class="stack">
      <h2 id="publishing-title">Save to the library</h2>
      <p class="hint">Everyone who uses this Parlour will be able to play it.</p>
      <div class="field">
        <label for="library-name">Name in the library</label>
        <input id="library-name" required maxlength="60" autocomplete="off">
      </div>
      <p class="notice bad" role="alert" hidden></p>
      <div class="row">
        <button>Save</button>
        <button type="button" class="danger" id="replace" hidden>Replace it</button>
        <button type="button" class="quiet" data-closes>Cancel</button>
      </div>
    </form>
  </dialog>
@endif
