package dev.opdef.cli;

import com.google.gson.Gson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Makes the JSON that {@code llvm-tblgen} would, so that a test needs no LLVM. */
final class Records {
  private final Map<String, Object> records = new LinkedHashMap<>();
  private final Map<String, List<String>> instances = new LinkedHashMap<>();

  /** Adds a record of some classes, given with blanks between them, and returns a reference. */
  Object def(String name, String classes, Map<String, Object> fields) {
    Map<String, Object> record = new LinkedHashMap<>(fields);
    List<String> superclasses = List.of(classes.split(" ", -1));
    record.put("!superclasses", superclasses);
    superclasses.forEach(
        each -> instances.computeIfAbsent(each, key -> new ArrayList<>()).add(name));
    records.put(name, record);
    return Map.of("def", name);
  }

  /** Adds a constraint on types that is one piece of C++. */
  Object type(String name, String summary, String cpp) {
    Object predicate = def(name + "Pred", "Pred CPred", Map.of("predExpr", cpp));
    return def(
        name, "Constraint TypeConstraint Type", Map.of("summary", summary, "predicate", predicate));
  }

  /** Returns a dag of some records and their names, in turn. */
  static Object dag(Object... arguments) {
    List<Object> pairs = new ArrayList<>();
    for (int i = 0; i < arguments.length; i += 2) {
      pairs.add(List.of(arguments[i], arguments[i + 1]));
    }
    return Map.of("args", pairs);
  }

  String json() {
    Map<String, Object> all = new LinkedHashMap<>(records);
    all.put("!instanceof", instances);
    return new Gson().toJson(all);
  }
}
