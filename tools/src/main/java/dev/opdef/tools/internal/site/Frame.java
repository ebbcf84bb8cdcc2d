package dev.opdef.tools.internal.site;

import dev.opdef.tools.internal.reference.Chapter;

/**
 * What surrounds the content of a page: the head, the search field and the side bar.
 *
 * @param template the text of frame.html, with numbered places for a formatter
 */
record Frame(String template, String siteTitle, SiteMap map) {
  /** Returns the whole page that has this path from the site's folder. */
  String around(String path, String title, String content) {
    String up = path.contains("/") ? "../" : "";
    String whole = title.isEmpty() ? siteTitle : title + " \u00b7 " + siteTitle;
    return template.formatted(
        Html.escape(whole), up, Html.escape(siteTitle), sideBar(path, up), content);
  }

  /** Lists all chapters, the pages of the one at hand, and the entries of the page at hand. */
  private String sideBar(String path, String up) {
    StringBuilder html = new StringBuilder();
    for (SiteMap.Folder folder : map.folders()) {
      String pages = path.startsWith(folder.name() + "/") ? pages(folder, path) : "";
      html.append(item(up + folder.index(), folder.title(), path.equals(folder.index()), pages));
    }
    return html.toString();
  }

  private static String pages(SiteMap.Folder folder, String path) {
    StringBuilder html = new StringBuilder();
    for (Chapter.Page page : folder.chapter().pages()) {
      boolean current = path.equals(folder.pathOf(page));
      String entries = current ? entries(page, folder.chapter().name() + ".") : "";
      html.append(item("../" + folder.pathOf(page), page.title(), current, entries));
    }
    return html.toString();
  }

  private static String entries(Chapter.Page page, String prefix) {
    StringBuilder html = new StringBuilder();
    for (Chapter.Entry entry : page.entries()) {
      String name = entry.name();
      String shown = name.startsWith(prefix) ? name.substring(prefix.length()) : name;
      html.append(item("#" + entry.anchor(), shown, false, ""));
    }
    return html.toString();
  }

  private static String item(String path, String text, boolean current, String below) {
    return "<li><a href=\"%s\"%s>%s</a>%s</li>\n"
        .formatted(
            Html.escape(path),
            current ? " aria-current=\"page\"" : "",
            Html.escape(text),
            below.isEmpty() ? "" : "\n<ul>\n" + below + "</ul>");
  }
}
