package dev.opdef.processor.read;

import dev.opdef.dsl.Describe;
import dev.opdef.processor.javadoc.DocScanner;
import dev.opdef.processor.javadoc.Javadoc;
import dev.opdef.processor.report.Mistake;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the words for each member, in the comments on its methods and in each {@code @Describe}.
 */
final class MemberDocs {
  /** A description as Javadoc, and the position in the hierarchy of the interface that gives it. */
  private record Words(String javadoc, int depth) {}

  private final Map<String, Words> described = new HashMap<>();

  /** Reports a {@code @Describe} that names another member than one of {@code names}. */
  MemberDocs(Hierarchy hierarchy, List<String> names, Mirrors mirrors) {
    for (int depth = 0; depth < hierarchy.types().size(); depth++) {
      for (Applied applied : Applied.on(hierarchy.types().get(depth))) {
        if (applied.is(Describe.class)) {
          add(applied, depth, names, mirrors);
        }
      }
    }
  }

  private void add(Applied use, int depth, List<String> names, Mirrors mirrors) {
    String member = use.string("member");
    if (!names.contains(member)) {
      SlotFinder.reportUnknown(member, names, use.place("member"), mirrors);
      return;
    }
    String javadoc = Javadoc.escape(use.string("as")).replaceAll("`([^`]+)`", "<code>$1</code>");
    Words earlier = described.put(member, new Words(javadoc, depth));
    if (earlier != null && earlier.depth() == depth) {
      mirrors.error(
          Mistake.DUPLICATE_MEMBER,
          use.place("member"),
          "'" + member + "' is described twice; keep one @Describe");
    }
  }

  /** Returns a member's doc comment. Block tags, such as a deprecation's, are always its own. */
  String of(Slot slot) {
    String comment = slot.method().doc();
    Words words = described.get(slot.name());
    if (words == null || isCommentedBelow(words.depth(), slot)) {
      return comment;
    }
    String blockTags = comment.substring(DocScanner.description(comment).length());
    return (words.javadoc() + "\n" + blockTags).strip();
  }

  private static boolean isCommentedBelow(int depth, Slot slot) {
    return slot.method().declarations().stream()
        .anyMatch(each -> each.depth() > depth && !DocScanner.description(each.doc()).isEmpty());
  }
}
