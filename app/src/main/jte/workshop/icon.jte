<%-- A small line drawing beside some words, which say what it means. --%>
@param String name
!{String path = switch (name) {
  case "stories" -> "M4 4h4v16H4zM8 7h4v13H8zM14 6l4-1 3 14-4 1z";
  case "undo" -> "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3";
  case "redo" -> "m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3";
  case "history" -> "M12 3a9 9 0 1 0 .01 0M12 7v5l4 2";
  case "download" -> "M12 3v12M7 10l5 5 5-5M4 17v3h16v-3";
  case "share" -> "M3 11 21 3l-6 18-4-8zM11 13 21 3";
  case "cards" -> "M3 8h14v12H3zM7 8V4h14v12h-4M7 13h6M7 16h4";
  case "ink" -> "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4M13 20h7";
  case "gallery" -> "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01";
  case "map" -> "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4";
  case "play" -> "M7 4v16l13-8z";
  case "endings" -> "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1L7.6 14 3 9.6l6.3-.8z";
  case "camera" -> "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0";
  case "sound" -> "M4 9h4l5-4v14l-5-4H4zM17 9a4 4 0 0 1 0 6";
  case "add" -> "M12 5v14M5 12h14";
  case "open" -> "M3 19V5h6l2 3h10v11z";
  default -> throw new IllegalArgumentException("There is no icon called " + name);
};}
<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>
