@param parlour.web.Page page
@param parlour.web.classes.Viewpoint view
@param String scene
@param String label
@param String revision
<form class="stack" method="post" action="${view.address()}/comments${revision}" data-note data-keep="comment ${view.work().id()} ${scene}">
    @template.csrf(page = page)
    <input type="hidden" name="scene" value="${scene}">
    <textarea name="text" rows="2" required maxlength="${parlour.classes.Quotas.COMMENT_LENGTH}" aria-label="${label}"></textarea>
    <button class="small"><span>Send to <bdi>${view.writer()}</bdi></span></button>
</form>
