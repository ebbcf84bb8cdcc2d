package dev.opdef.cli.run;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Destination;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.DatumType;
import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.eval.Undefined;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.Type;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** Prints the results of a function, or saves them in the files that {@code --output} names. */
public final class Outputs {
  private static final PrintOptions ALL_NUMBERS = PrintOptions.DEFAULT.withHexAbove(-1);

  private final List<Path> files;
  private final Streams streams;

  /** Takes a file for each result, or none. */
  public Outputs(List<String> names, Streams streams) {
    files = names.stream().map(FileNames::file).toList();
    this.streams = streams;
    Set<Path> taken = new HashSet<>();
    for (Path file : files) {
      boolean isDevice = Files.exists(file) && !Files.isRegularFile(file);
      if (!isDevice && !taken.add(file.toAbsolutePath().normalize())) {
        throw CommandException.badCall("two results would be written to '" + file + "'");
      }
    }
  }

  /** Runs a function and writes its results: all of them, or none. */
  public void write(FunctionLikeOp function, Supplier<List<Datum>> run, OutputStream text)
      throws IOException {
    List<Type> types = function.functionType().results();
    if (files.isEmpty()) {
      List<Datum> results = defined(function, run.get());
      for (int i = 0; i < results.size(); i++) {
        print(results.get(i), types.get(i), text);
      }
    } else if (files.size() != types.size()) {
      throw Mismatch.ofCount(function, "gives", types, "--output", files.size());
    } else {
      open(new ArrayList<>(), all -> save(function, defined(function, run.get()), all));
    }
  }

  private static List<Datum> defined(FunctionLikeOp function, List<Datum> results) {
    List<Type> types = function.functionType().results();
    if (results.size() != types.size()) {
      throw Mismatch.at(
          function,
          "@%s has %s results, but its run ended with %s"
              .formatted(function.symName(), types.size(), results.size()));
    }
    for (int i = 0; i < results.size(); i++) {
      try {
        results.get(i).requireDefined();
      } catch (Undefined undefined) {
        throw Mismatch.at(function, name(function, i) + " is undefined: " + undefined.getMessage());
      }
    }
    return results;
  }

  private static void print(Datum result, Type type, OutputStream out) throws IOException {
    Optional<Attribute> constant = result.toAttribute(type);
    if (constant.isPresent()) {
      ALL_NUMBERS.print(constant.get(), out);
    } else {
      out.write(result.toString().getBytes(StandardCharsets.UTF_8));
    }
    out.write('\n');
  }

  /** Each file is begun before the run, and none is replaced until all are written. */
  private void open(List<OutputStream> opened, Consumer<List<OutputStream>> work)
      throws IOException {
    if (opened.size() == files.size()) {
      work.accept(opened);
      return;
    }
    Destination.write(
        Optional.of(files.get(opened.size())),
        streams,
        out -> {
          opened.add(out);
          open(opened, work);
          return true;
        });
  }

  private void save(FunctionLikeOp function, List<Datum> results, List<OutputStream> outs) {
    for (int i = 0; i < results.size(); i++) {
      try {
        Npy.write(numbersOf(results.get(i), function.functionType().results().get(i)), outs.get(i));
      } catch (IllegalArgumentException unsuited) {
        throw Mismatch.at(
            function, name(function, i) + " cannot be saved as .npy: " + unsuited.getMessage());
      } catch (IOException e) {
        throw CommandException.cannot("write '" + files.get(i) + "'", e);
      }
    }
  }

  private static Tensor numbersOf(Datum result, Type type) {
    if (!result.parts().isEmpty()
        && type instanceof DatumType own
        && own.literalType().orElse(type) instanceof TensorType) {
      return stacked(result);
    }
    return result instanceof Tensor tensor
        ? tensor
        : Tensor.of(
            result
                .toAttribute(type)
                .orElseThrow(() -> new IllegalArgumentException("it is " + result)));
  }

  /** Returns the numbers of a composite whose parts are all alike, with a dimension for those. */
  private static Tensor stacked(Datum whole) {
    if (whole instanceof Tensor tensor) {
      return tensor;
    }
    List<Tensor> parts = whole.parts().stream().map(Outputs::stacked).toList();
    if (parts.stream().map(Tensor::shape).distinct().count() != 1) {
      throw new IllegalArgumentException("its parts are not of one shape");
    }
    Tensor first = parts.get(0);
    LongStream sizes =
        LongStream.concat(LongStream.of(parts.size()), LongStream.of(first.shape().toArray()));
    TensorBuffer all = TensorBuffer.zeros(first.elementType(), Shape.of(sizes.toArray()));
    for (int i = 0; i < parts.size(); i++) {
      all.copy(i * first.size(), parts.get(i), 0, first.size());
    }
    return all.finish();
  }

  private static String name(FunctionLikeOp function, int index) {
    return "result #" + index + " of @" + function.symName();
  }
}
