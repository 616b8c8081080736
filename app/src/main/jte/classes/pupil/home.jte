@import java.util.List
@import parlour.classes.Work
@param parlour.web.Page page
@param parlour.app.classes.PupilHome home
!{List<Work> commented = home.works().stream().filter(work -> !work.binned() && !home.untickedOn(work).isEmpty()).toList();}
!{List<Work> binned = home.works().stream().filter(Work::binned).toList();}
@template.layout(page = page, title = page.say("classes.signIn.title"), styles = "classes/classes", scripts = "classes/sign-in classes/live", content = @`
    <h1 class="hello">${page.say("classes.hello", home.pupil().name())}</h1>
    <p class="lead"><bdi>${home.group().name()}</bdi></p>
    <div id="pupil-home" data-live="/me" data-every="15">
        @if(!home.duties().isEmpty())
            <section id="tasks">
                <h2>${page.say("classes.tasks")}</h2>
                <ul class="cards duties">
                    @for(var duty : home.duties())
                        @template.classes.pupil.duty(page = page, duty = duty)
                    @endfor
                </ul>
            </section>
        @endif
        @if(!commented.isEmpty())
            <section id="comments">
                <h2>${page.say("classes.comments")}</h2>
                <ul class="cards">
                    @for(Work work : commented)
                        !{var unticked = home.untickedOn(work);}
                        <li class="card stack noted">
                            <h3>@template.classes.pupil.title(page = page, title = work.title())</h3>
                            <p class="opening" dir="auto">“${unticked.get(unticked.size() - 1).first().text()}”</p>
                            <p class="spread">
                                <a class="button" href="/me/works/${work.key()}">${page.say("classes.comments.open")}</a>
                                <span class="hint">${page.say("classes.comments.count", unticked.size())}</span>
                            </p>
                        </li>
                    @endfor
                </ul>
            </section>
        @endif
        @if(!home.toReview().isEmpty())
            <section id="reviews">
                <h2>${page.say("classes.reviews")}</h2>
                @template.classes.pupil.shown(page = page, roll = home.roll(), shown = home.toReview(), folder = "reviews")
            </section>
        @endif
        <section id="stories">
            <h2>${page.say("classes.stories")}</h2>
            @if(home.kept(Work.Kind.STORY).isEmpty())
                <p>${page.say("classes.stories.none")}</p>
            @else
                @template.classes.pupil.tiles(page = page, home = home, works = home.kept(Work.Kind.STORY))
            @endif
            <a class="button ${home.duties().isEmpty() ? "" : "quiet"}" href="/workshop?new">${page.say("classes.stories.new")}</a>
        </section>
        <section id="fill-ins">
            <h2>${page.say("classes.fillIns")}</h2>
            @if(home.kept(Work.Kind.FILL).isEmpty())
                <p>${page.say("classes.fillIns.none")}</p>
            @else
                @template.classes.pupil.tiles(page = page, home = home, works = home.kept(Work.Kind.FILL))
            @endif
            <a class="button quiet" href="/fill">${page.say("classes.fillIns.play")}</a>
        </section>
        @if(!home.shelf().isEmpty())
            <section id="shelf">
                <h2>${page.say("classes.shelf")}</h2>
                @template.classes.pupil.shown(page = page, roll = home.roll(), shown = home.shelf(), folder = "shelf")
            </section>
        @endif
        @if(!binned.isEmpty())
            <details id="bin" class="aside">
                <summary>${page.say("classes.bin")}</summary>
                @template.classes.pupil.tiles(page = page, home = home, works = binned)
            </details>
        @endif
    </div>
    <details class="aside">
        <summary>${page.say("classes.signIn.other", home.pupil().name())}</summary>
        @template.classes.pupil.codeForm(page = page)
    </details>
`)
