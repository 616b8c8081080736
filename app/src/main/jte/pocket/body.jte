<%-- Every page of the one-file edition. Its script shows one at a time. --%>
@param parlour.text.Language language
@param String logo
@param java.util.List<? extends parlour.library.ShelvedStory> stories
<header class="masthead no-print">
  <a class="skip" href="#main">${language.say("site.skip")}</a>
  <a class="brand" href="#home"><img src="${logo}" alt="" width="40" height="40">Parlour</a>
  <nav aria-label="Parlour">
    <a href="#stories">${language.say("site.stories")}</a>
    <a href="#workshop">${language.say("site.workshop")}</a>
    <a href="#fill">${language.say("site.fill")}</a>
  </nav>
  <div data-reading-menu></div>
</header>
<main id="main" tabindex="-1">
  <div id="home-page">
    <div class="welcome">
      <img src="${logo}" alt="" width="128" height="128">
      <h1>${language.say("home.welcome")}</h1>
      <p class="lead">${language.say("pocket.lead")}</p>
    </div>
    <ul class="cards parts">
      <li class="card">
        <h2>${language.say("home.story")}</h2>
        <p class="taste terminal" aria-hidden="true"><span>${language.say("home.story.taste")}<br>${language.say("home.story.question")} <b>${language.say("home.story.answer")}</b></span></p>
        <p>${language.say("pocket.story.about")}</p>
        <p class="row"><a class="button" href="#stories">${language.say("home.story.pick")}</a></p>
      </li>
      <li class="card">
        <h2>${language.say("pocket.write")}</h2>
        <p class="taste chips" aria-hidden="true"><span class="chip">${language.say("pocket.write.scene")}</span> → <span class="chip">${language.say("pocket.write.choice")}</span> → <span class="chip">${language.say("pocket.write.ending")}</span></p>
        <p>${language.say("pocket.write.about")}</p>
        <p class="row"><a class="button" href="#workshop">${language.say("home.story.write")}</a></p>
      </li>
      <li class="card">
        <h2>${language.say("home.fill")}</h2>
        <p class="taste pad" aria-hidden="true"><span class="keep-lines">@template.marked(text = language.say("home.fill.taste"))</span></p>
        <p>${language.say("pocket.fill.about")}</p>
        <p class="row"><a class="button" href="#fill">${language.say("home.fill.play")}</a></p>
      </li>
    </ul>
  </div>
  <div id="stories-page" hidden></div>
  <div id="workshop-page" hidden>@template.workshop.workbench(language = language, stories = stories)</div>
  <div id="fill-page" hidden></div>
</main>
<footer class="colophon no-print">
  <span>${language.say("pocket.promise")}</span>
  <span class="finish">
    <span class="hint">${language.say("site.finish.hint")}</span>
    <button type="button" class="quiet small" id="finish">${language.say("site.finish")}</button>
  </span>
</footer>
