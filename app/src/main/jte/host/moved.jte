<%-- Explains a change of address to a host who has printed cards. --%>
@import parlour.web.Links
@param parlour.web.Page page
@param parlour.web.Network network
@param String next
!{var outdated = network.outdated();}
@if(!outdated.isEmpty())
    <form class="notice stack" method="post" action="/host/moved" lang="en">
        @template.csrf(page = page)
        <input type="hidden" name="next" value="${next}">
        <p><strong>Parlour’s address has changed.</strong> Pupils’ cards say ${String.join(" or ", outdated.stream().map(Links::typed).toList())}, but networks hand out new numbers from time to time.</p>
        <p>You need not print them again. @if(network.named().isPresent())A card that says ${Links.typed(network.named().get())} should still open as usual. @endif Every code works at the new address: <a href="/host/screen" target="_blank">show that on the projector</a>.</p>
        <button class="quiet small">Hide this</button>
    </form>
@endif
