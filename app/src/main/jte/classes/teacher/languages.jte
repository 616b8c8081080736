<%-- Picks the language of something that pupils will read on paper. --%>
@param parlour.text.Language chosen
<select id="language" name="language">
    @for(var language : parlour.text.Language.spoken())
        <option value="${language.tag()}" lang="${language.tag()}" selected="${language.equals(chosen)}">${language.name()}</option>
    @endfor
</select>
