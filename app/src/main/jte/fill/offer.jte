<%-- The hidden fields that say which fill-in a form belongs to. --%>
@param parlour.web.Page page
@param parlour.web.fill.FillOffer offer
@template.csrf(page = page)
@if(offer.isMade())
    <input type="hidden" name="source" value="${offer.source()}">
@else
    <input type="hidden" name="template" value="${offer.name()}">
@endif
