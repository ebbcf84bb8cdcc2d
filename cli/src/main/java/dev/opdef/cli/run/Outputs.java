package dev.opdef.cli.run;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.FileNames;
import dev.opdef.cli.call.Streams;
import dev.opdef.cli.io.Destination;
import dev.opdef.core.FunctionLikeOp;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.eval.Bindable;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Npy;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.eval.TensorBuffer;
import dev.opdef.ir.type.Shape;
import dev.opdef.ir.type.TensorType;
import dev.opdef.ir.type.TupleType;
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

  /** Runs a function, and writes its results and then what is shown: all of them, or none. */
  public void write(
      FunctionLikeOp function, List<Bindable> shown, Supplier<List<Outcome>> run, OutputStream text)
      throws IOException {
    List<Type> types = new ArrayList<>(function.functionType().results());
    shown.forEach(op -> types.add(op.shownType()));
    if (files.isEmpty()) {
      for (Outcome each : run.get()) {
        print(each.datum(), each.type(), text);
      }
    } else if (files.size() != types.size()) {
      throw Mismatch.ofCount(function, "gives", types, "--output", files.size());
    } else {
      open(new ArrayList<>(), all -> save(function, run.get(), all));
    }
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

  private void save(FunctionLikeOp function, List<Outcome> results, List<OutputStream> outs) {
    for (int i = 0; i < results.size(); i++) {
      Outcome result = results.get(i).defined(function);
      try {
        Npy.write(numbersOf(result.datum(), result.type()), outs.get(i));
      } catch (IllegalArgumentException unsuited) {
        throw Mismatch.at(
            function, result.name() + " cannot be saved as .npy: " + unsuited.getMessage());
      } catch (IOException e) {
        throw CommandException.cannot("write '" + files.get(i) + "'", e);
      }
    }
  }

  private static Tensor numbersOf(Datum result, Type type) {
    Type spelling = Inputs.spelling(type);
    if (!result.parts().isEmpty() && spelling instanceof TensorType) {
      return stacked(result);
    } else if (spelling instanceof TupleType tuple && result.parts().size() == 1) {
      return numbersOf(result.parts().get(0), tuple.elements().get(0));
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
}
