@param parlour.web.Page page
@param parlour.web.Network network
@param String next = page.path()
<form method="post" action="/host/network">
    @template.csrf(page = page)
    <input type="hidden" name="next" value="${next}">
    @if(network.isOpen())
        <button class="quiet" name="open" value="no">Stop other devices joining</button>
    @else
        <button name="open" value="yes">Let other devices join</button>
    @endif
</form>
