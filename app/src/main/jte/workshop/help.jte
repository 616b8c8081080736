<%-- The ink that a first story needs. --%>
@param parlour.text.Language language
<div tabindex="0" role="group" aria-label="${language.say("inkhelp.title")}">
  <table>
    <thead><tr><th scope="col">${language.say("inkhelp.write")}</th><th scope="col">${language.say("inkhelp.to")}</th></tr></thead>
    <tbody>
      @for(String row : "scene divert once always gather end ending variable change show test luck picture include note".split(" "))
        <tr><td><code>${language.say("inkhelp.ink." + row)}</code></td><td>${language.say("inkhelp.does." + row)}</td></tr>
      @endfor
    </tbody>
  </table>
  <p class="hint">${language.say("inkhelp.keys")}</p>
</div>
