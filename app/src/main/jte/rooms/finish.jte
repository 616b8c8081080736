@param parlour.web.Page page
<form method="post" action="/join/finish" data-forgets data-confirm="Leave the room and clear this device? Saved games and drafts on it will be gone. Anything you handed in is kept.">
    @template.csrf(page = page)
    <button class="quiet small">I’m finished</button>
</form>
