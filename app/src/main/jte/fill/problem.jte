@param parlour.web.fill.Making making
@if(!making.problem().isEmpty())
    <div class="notice bad row" role="alert">
    <p class="keep-lines">${making.problem()}${making.canReplace() ? " Change the title, or replace it." : ""}</p>
    @if(making.canReplace())
        <button class="danger small" form="made" formaction="/fill/save" name="replace" value="yes">Replace it</button>
    @endif
    </div>
@endif
