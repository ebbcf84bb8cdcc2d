package dev.opdef.tools.internal.ods.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Shortens the names of classes in one file, and keeps the imports that this takes. */
final class Imports {
  private static final Pattern MARKED =
      Pattern.compile(JavaClass.OPEN + "(\\S*) (\\S+?)" + JavaClass.CLOSE);

  private final String packageName;
  private final Map<String, JavaClass> bySimpleName = new HashMap<>();

  Imports(JavaClass declared) {
    packageName = declared.packageName();
    bySimpleName.put(declared.simpleName(), declared);
  }

  String shorten(String code) {
    return MARKED
        .matcher(code)
        .replaceAll(
            match ->
                Matcher.quoteReplacement(nameOf(new JavaClass(match.group(1), match.group(2)))));
  }

  private String nameOf(JavaClass type) {
    JavaClass outermost =
        new JavaClass(type.packageName(), type.simpleName().replaceFirst("\\..*", ""));
    boolean imported =
        bySimpleName.computeIfAbsent(outermost.simpleName(), free -> outermost).equals(outermost);
    return imported ? type.simpleName() : type.qualifiedName();
  }

  List<String> lines() {
    return bySimpleName.values().stream()
        .filter(type -> !Set.of(packageName, "java.lang").contains(type.packageName()))
        .map(type -> "import " + type.qualifiedName() + ";")
        .sorted()
        .toList();
  }
}
