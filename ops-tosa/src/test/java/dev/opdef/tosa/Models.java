package dev.opdef.tosa;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.opdef.core.func.ReturnOp;
import dev.opdef.ir.Block;
import dev.opdef.ir.Context;
import dev.opdef.ir.ModuleOp;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.eval.Datum;
import dev.opdef.ir.eval.Evaluator;
import dev.opdef.ir.eval.Tensor;
import dev.opdef.ir.pass.Pass;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** Makes small models from a few lines of text. */
final class Models {
  static final Context CONTEXT = Context.withInstalledDialects();

  private Models() {}

  /** Returns a function with the given arguments and body. {@code T<} is short for a tensor. */
  static ModuleOp function(String arguments, String body) {
    String text = "func.func @f(" + arguments + ") {\n" + body + "\nreturn\n}";
    return CONTEXT.parse(text.replace("T<", "tensor<"));
  }

  /** Returns a function with one op, which is written as for {@link Chain#add}. */
  static ModuleOp op(String name, String attributes, String operands, String results) {
    return new Chain().add(name, attributes, operands, results).withoutResult();
  }

  /** Returns the last tosa op. */
  static TosaOp last(Operation root) {
    List<TosaOp> ops = all(root, TosaOp.class);
    return ops.get(ops.size() - 1);
  }

  static <O> List<O> all(Operation root, Class<O> kind) {
    List<O> ops = new ArrayList<>();
    root.walk(kind, ops::add);
    return ops;
  }

  /** Returns the op before the end of a model's function. */
  static Operation lastOp(ModuleOp model) {
    return all(model, ReturnOp.class).get(0).previousOp().orElseThrow();
  }

  /** Runs a model's function, and returns the results of its last op. */
  static List<Datum> evaluate(ModuleOp model, Tensor... arguments) {
    Block body = lastOp(model).parentBlock().orElseThrow();
    Map<Value<?>, Tensor> given = new HashMap<>();
    for (int i = 0; i < arguments.length; i++) {
      given.put(body.arguments().get(i), arguments[i]);
    }
    List<Operation> ops = body.operations();
    return Evaluator.create().evaluate(ops.subList(0, ops.size() - 1), given);
  }

  /** Returns the rows of a table among the resources. */
  static List<String> lines(String resource) throws IOException {
    try (InputStream in = Models.class.getResourceAsStream(resource)) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return text.lines().filter(line -> !line.startsWith("#")).toList();
    }
  }

  static List<String> messages(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(Diagnostic::message).toList();
  }

  /** Returns the message with which some text is refused. */
  static String refusal(Runnable parse) {
    return assertThrows(DiagnosticException.class, parse::run).diagnostics().get(0).message();
  }

  /** Runs a pass as {@code opdef opt} finds it, and returns its messages. */
  static List<String> run(Operation root, String pass, String options) {
    for (Pass each : ServiceLoader.load(Pass.class)) {
      if (each.name().equals(pass)) {
        return messages(each.run(root, options));
      }
    }
    throw new AssertionError("no pass " + pass);
  }
}
