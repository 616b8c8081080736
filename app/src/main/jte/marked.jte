<%-- A message in which some words stand out. Its wording has them between asterisks. --%>
@param String text
!{String[] runs = text.split("[*]", -1);}@for(int run = 0; run < runs.length; run++)@if(run % 2 == 1)<b>${runs[run]}</b>@else${runs[run]}@endif@endfor