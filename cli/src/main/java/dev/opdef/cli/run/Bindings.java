package dev.opdef.cli.run;

import dev.opdef.cli.call.CommandException;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Symbols;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.type.Type;
import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Reads the values of {@code --bind}, and the names of {@code --show}. */
public final class Bindings {
  private Bindings() {}

  /** Returns the datum for each name, which must be that of an op in the function's module. */
  public static Map<String, Datum> read(
      List<String> bindings, FunctionLikeOp function, Context context) {
    if (bindings.isEmpty()) {
      return Map.of();
    }
    Map<String, Bindable> ops = bindables(function);
    Map<String, Datum> data = new HashMap<>();
    spellings(bindings, ops.keySet())
        .forEach(
            (name, spelling) -> {
              Type type = named(name, "bound", ops, function).boundType();
              try {
                data.put(name, Inputs.read(spelling, type, context));
              } catch (IllegalArgumentException unsuited) {
                throw Mismatch.at(
                    function,
                    "the binding '%s' wants '%s': %s".formatted(name, type, unsuited.getMessage()));
              }
            });
    return data;
  }

  /** Returns the ops that {@code --show} names. */
  public static List<Bindable> shown(List<String> names, FunctionLikeOp function) {
    Map<String, Bindable> ops = names.isEmpty() ? Map.of() : bindables(function);
    return names.stream().map(name -> named(bare(name), "shown", ops, function)).toList();
  }

  private static Map<String, Bindable> bindables(FunctionLikeOp function) {
    Map<String, Bindable> ops = new LinkedHashMap<>();
    Consumer<Operation> note =
        op -> {
          if (op instanceof Bindable open) {
            ops.putIfAbsent(open.boundName(), open);
          }
        };
    // Two graphs may each have a constant of one number.
    function.walk(note);
    Symbols.nearestTable(function).ifPresent(module -> module.walk(note));
    return ops;
  }

  private static Bindable named(
      String name, String use, Map<String, Bindable> ops, FunctionLikeOp function) {
    Bindable op = ops.get(name);
    if (op == null) {
      throw Mismatch.at(
          function,
          "nothing named '%s' can be %s; the names are %s"
              .formatted(name, use, ops.values().stream().map(Bindings::described).toList()));
    }
    return op;
  }

  private static String described(Bindable op) {
    return op.boundName() + op.boundPlace().map(place -> " (" + place + ")").orElse("");
  }

  private static String bare(String name) {
    return name.startsWith("@") ? name.substring(1) : name;
  }

  /** Returns the text of each value. One that is named wins over a folder's file. */
  private static Map<String, String> spellings(List<String> bindings, Set<String> names) {
    Map<String, String> spellings = new LinkedHashMap<>();
    Set<String> named = new HashSet<>();
    for (String binding : bindings) {
      int split = binding.indexOf('=');
      if (new File(binding).isDirectory()) {
        filesIn(new File(binding), names).forEach(spellings::putIfAbsent);
      } else if (split < 0) {
        throw CommandException.badCall(
            "--bind takes NAME=VALUE or a folder, but got '" + binding + "'");
      } else {
        String name = bare(binding.substring(0, split));
        if (!named.add(name)) {
          throw CommandException.badCall("--bind gives '" + name + "' twice");
        }
        spellings.put(name, binding.substring(split + 1));
      }
    }
    return spellings;
  }

  /** Returns the path of each {@code NAME.npy} that stands directly in a folder. */
  private static Map<String, String> filesIn(File folder, Set<String> names) {
    Map<String, String> paths = new LinkedHashMap<>();
    for (String name : names) {
      File file = new File(folder, name + ".npy");
      if (file.getName().equals(name + ".npy") && file.exists()) {
        paths.put(name, file.getPath());
      }
    }
    return paths;
  }
}
