@param parlour.web.Page page
@param parlour.web.fill.Making making
@if(making.problem().isPresent())
    <div class="notice bad row" role="alert">
    <p class="keep-lines">${making.problem().get().in(page.language())}${making.clash().isEmpty() ? "" : " Change the title, or replace it."}</p>
    @if(!making.clash().isEmpty())
        <%-- Enter presses a form's first button, which must ask again rather than replace. --%>
        <button class="visually-hidden" form="made" formaction="/fill/save" tabindex="-1" aria-hidden="true"></button>
        <button class="danger small" form="made" formaction="/fill/save" name="replace" value="${making.clash()}">Replace it</button>
    @endif
    </div>
@endif
