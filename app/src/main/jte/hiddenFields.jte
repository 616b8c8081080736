<%-- Carries on the fields of a form that was posted. --%>
@param java.util.Map<String, java.util.List<String>> fields
@for(var field : fields.entrySet())
    @for(String value : field.getValue())<input type="hidden" name="${field.getKey()}" value="${value}">@endfor
@endfor
