<%-- A dialog with a heading, a way out, and a place to say why something was refused. --%>
@param parlour.text.Language language
@param String id
@param String title
@param gg.jte.Content content
@param boolean wide = false
<dialog id="${id}" class="card${wide ? " wide" : ""}" aria-labelledby="${id}-title">
  <div class="stack">
    <div class="heading">
      <h2 id="${id}-title" tabindex="-1" autofocus>${title}</h2>
      <button type="button" class="quiet small" data-closes>${language.say("workshop.close")}</button>
    </div>
    <p class="notice bad" role="alert"></p>
    ${content}
  </div>
</dialog>
