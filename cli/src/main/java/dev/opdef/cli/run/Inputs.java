package dev.opdef.cli.run;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.Context;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.type.TupleType;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Turns what {@code --input} gives into data. */
public final class Inputs {
  /** What is spelled out, and so is no file's name. */
  private static final Pattern SPELLED =
      Pattern.compile(
          "(?is)(?!.*\\.np[yz]$)(.*[<\\[:].*|-?(\\d[\\w.+-]*|inf)|nan|true|false|undefined)");

  private static final int SHOWN_CHARACTERS = 40;

  private Inputs() {}

  /**
   * Returns a datum for each argument of a function that has a body.
   *
   * @throws DiagnosticException at the argument that an input does not suit
   */
  public static List<Datum> read(List<String> inputs, FunctionLikeOp function, Context context) {
    List<Type> types = function.argumentTypes();
    if (inputs.size() != types.size()) {
      throw Mismatch.ofCount(function, "takes", types, "--input", inputs.size());
    }
    List<Datum> data = new ArrayList<>();
    for (String input : inputs) {
      Type type = types.get(data.size());
      try {
        data.add(read(input, type, context));
      } catch (IllegalArgumentException unsuited) {
        String shown =
            input.length() > SHOWN_CHARACTERS && SPELLED.matcher(input).matches()
                ? input.substring(0, SHOWN_CHARACTERS) + "..."
                : input;
        throw Mismatch.at(
            function,
            "argument #%s of @%s wants '%s', and cannot take '%s': %s"
                .formatted(data.size(), function.symName(), type, shown, unsuited.getMessage()));
      }
    }
    return data;
  }

  /**
   * Returns the value of a type that a text spells, or that is in the file which it names.
   *
   * @throws IllegalArgumentException if it is no such value
   */
  public static Datum read(String input, Type type, Context context) {
    if (SPELLED.matcher(input).matches()) {
      return Datum.parse(input, type, context);
    }
    Type spelling = spelling(type);
    // A buffer is often a struct around one array.
    while (spelling instanceof TupleType tuple && tuple.elements().size() == 1) {
      spelling = spelling(tuple.elements().get(0));
    }
    try {
      Path file = FileNames.file(input);
      Tensor tensor = spelling instanceof TupleType ? Npy.read(file) : Npy.read(file, spelling);
      return Datum.of(tensor, type);
    } catch (IOException e) {
      throw CommandException.cannot("read '" + input + "'", e);
    }
  }

  /** Returns the builtin type whose constants spell those of a type. */
  static Type spelling(Type type) {
    return type instanceof DatumType own ? own.literalType().orElse(type) : type;
  }
}
