@param parlour.web.Page page
@param parlour.web.Network network
@template.layout(page = page, title = "The host", width = "narrow", content = @`
    @if(!page.isHost())
        <h1>Are you the host?</h1>
        <p class="lead">The host opens rooms and looks after the library. Everyone else can play, search and write.</p>
        @template.hostKey(page = page)
    @else
        <h1>You are the host</h1>
        <p class="lead">In this browser you can open rooms, and add to the library or delete from it.</p>
        <div class="stack">
            <section class="card stack">
                <h2>Who can join</h2>
                @if(!network.isOpen())
                    <p>Only this computer. To play as a room, let in the phones and tablets on your network.</p>
                @elseif(network.addresses().isEmpty())
                    <p>Anyone on your network, but this computer is not on one. Join a Wi-Fi network or start a hotspot.</p>
                @else
                    <p>Any device that can reach</p>
                    <ul>
                        @for(String address : network.addresses())
                            <li><strong>${address}</strong></li>
                        @endfor
                    </ul>
                @endif
                @if(network.hasSwitch())
                    @template.networkSwitch(page = page, network = network)
                @endif
            </section>
            <section class="card stack">
                <h2>Start something</h2>
                <p class="row">
                    <a class="button" href="/rooms">Open a room</a>
                    <a class="button" href="/classes">Make a class</a>
                    <a class="button quiet" href="/fill/make">Make a fill-in</a>
                    <a class="button quiet" href="/workshop">Write a story</a>
                    <a class="button quiet" href="/games">Find a game</a>
                </p>
            </section>
            <section class="card stack">
                <h2>Parlour in one file</h2>
                <p>One web page with your library’s stories and fill-ins, and the workshop. It works from a USB stick or a shared drive, with nothing to install. A story with a mistake in it is left out.</p>
                <a class="button quiet" href="/pocket">Download it</a>
            </section>
            <form method="post" action="/host/leave">
                @template.csrf(page = page)
                <button class="quiet small">Stop being the host in this browser</button>
            </form>
        </div>
    @endif
`)
