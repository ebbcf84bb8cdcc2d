package dev.opdef.cli.robustness;

import dev.opdef.core.pass.StripDebugInfo;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.PrintOptions;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.diagnostic.Diagnostic;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.location.UnknownLocation;
import dev.opdef.ir.pass.DeclaredPass;
import dev.opdef.ir.pass.Pass;
import dev.opdef.ir.pass.PassManager;
import dev.opdef.ir.pass.Passes;
import dev.opdef.ir.pass.Pipeline;
import dev.opdef.ir.pass.Transform;
import dev.opdef.spirv.SpirvBinary;
import dev.opdef.spirv.SpirvModuleOp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * What must hold for any input at all. A breach is an {@link AssertionError}, or the exception that
 * the product threw. The property tests and the fuzzers both judge by these laws.
 */
public final class Laws {
  static final Context CONTEXT = Context.withInstalledDialects();
  static final PrintOptions CUSTOM = PrintOptions.DEFAULT.assumingVerified();
  static final PrintOptions GENERIC = CUSTOM.withGeneric(true);

  private static final ParseOptions OPTIONS = ParseOptions.DEFAULT.withUnregistered(true);

  private static final Pattern SPEC_ID_TYPE = Pattern.compile("(spec_id = \\d+) : \\w+");

  private static final int SOME_PASSES = 4;

  private Laws() {}

  /**
   * Checks that a text is refused with a located error, or else survives every form, and that no
   * pass or meaning fails on it.
   *
   * @return whether it was accepted
   */
  public static boolean checkText(byte[] text) {
    return checkText(text, Installed.PASSES);
  }

  /** Likewise, but tries only a few of the passes, which the text picks. All take far longer. */
  public static boolean checkTextWithSomePasses(byte[] text) {
    List<Pass> passes = new ArrayList<>(Installed.PASSES);
    Collections.shuffle(passes, new Random(Arrays.hashCode(text)));
    return checkText(text, passes.subList(0, SOME_PASSES));
  }

  private static boolean checkText(byte[] text, List<Pass> passes) {
    // A location that the input gives may well be unknown.
    boolean located = !new String(text, StandardCharsets.ISO_8859_1).contains("loc");
    Optional<Operation> parsed = unlessRefused(() -> parse(text), located);
    parsed.ifPresent(
        program -> {
          checkForms(program);
          program.walk(SpirvModuleOp.class, module -> checkSerializer(module, located));
          checkPasses(program, passes, located);
          RunLaws.check(program);
        });
    return parsed.isPresent();
  }

  /**
   * Checks that a binary is refused with a located error, or else survives every form.
   *
   * @return whether it was accepted
   */
  public static boolean checkBinary(byte[] binary) {
    Optional<SpirvModuleOp> read = unlessRefused(() -> deserialize(binary), true);
    read.ifPresent(
        module -> {
          checkForms(again("the text of a binary", () -> parse(bytes(CUSTOM, module))));
          checkSerializer(module, true);
        });
    return read.isPresent();
  }

  /**
   * Checks that bytecode is refused with an error, or else survives every form.
   *
   * @return whether it was accepted
   */
  public static boolean checkBytecode(byte[] bytecode) {
    Optional<Operation> read = unlessRefused(() -> parse(bytecode), false);
    read.ifPresent(Laws::checkForms);
    return read.isPresent();
  }

  static Operation parse(byte[] text) {
    return CONTEXT.parse("input", text, 0, text.length, OPTIONS);
  }

  static Operation parse(String text) {
    return CONTEXT.parse(text, OPTIONS);
  }

  static SpirvModuleOp deserialize(byte[] binary) {
    return SpirvBinary.deserialize(CONTEXT, "input", binary);
  }

  private static void checkForms(Operation program) {
    String content = contentOf(program);
    for (PrintOptions form : List.of(CUSTOM.withDebugInfo(true), GENERIC)) {
      byte[] printed = bytes(form, program);
      String name = form.generic() ? "the generic form" : "the custom form";
      checkSame(name, content, contentOf(again(name, () -> parse(printed))));
    }
    checkBytecodeForm(program);
  }

  /** Bytecode keeps even what text leaves out, and a second trip changes no byte. */
  private static void checkBytecodeForm(Operation program) {
    byte[] written = unlessRefused(() -> Bytecode.LATEST.bytes(program), false).orElse(null);
    if (written == null) {
      if (!GENERIC.text(program).contains("{-#")) {
        throw new AssertionError("only a resource can keep valid IR from being bytecode");
      }
      return;
    }
    Operation read = again("bytecode", () -> parse(written));
    checkSame("bytecode", wholeTextOf(program), wholeTextOf(read));
    if (!Arrays.equals(Bytecode.LATEST.bytes(read), written)) {
      throw new AssertionError("bytecode is written differently once it has been read");
    }
  }

  /** A blob's alignment of 0 is 1 in bytecode. */
  private static String wholeTextOf(Operation program) {
    return GENERIC.withDebugInfo(true).text(program).replace(": \"0x00000000", ": \"0x01000000");
  }

  private static void checkSame(String form, String before, String after) {
    int at = Arrays.mismatch(before.toCharArray(), after.toCharArray());
    if (at >= 0) {
      throw new AssertionError(
          form + " changes " + lineAt(before, at) + " to " + lineAt(after, at));
    }
  }

  private static String lineAt(String text, int offset) {
    return text.substring(text.lastIndexOf('\n', offset - 1) + 1)
        .lines()
        .findFirst()
        .orElse("")
        .strip();
  }

  /**
   * Returns the generic form without what the custom form leaves out, as MLIR's does: attributes
   * that have their default, and the type of a specialization constant's id.
   */
  private static String contentOf(Operation program) {
    Operation copy = program.copy();
    copy.walk(Laws::removeDefaults);
    return SPEC_ID_TYPE.matcher(GENERIC.text(copy)).replaceAll("$1");
  }

  private static void removeDefaults(Operation op) {
    for (AttributeMember<?> member : op.definition().attributes()) {
      if (member.defaultValue().filter(value -> value.equals(member.stored(op))).isPresent()) {
        op.removeAttribute(member.name());
      }
    }
  }

  private static void checkSerializer(SpirvModuleOp module, boolean located) {
    unlessRefused(() -> SpirvBinary.serialize(module), located)
        .ifPresent(binary -> again("the binary form", () -> deserialize(binary)));
  }

  private static void checkPasses(Operation program, List<Pass> passes, boolean located) {
    for (Pass pass : passes) {
      Operation copy = program.copy();
      String options = optionsOf(pass);
      for (Diagnostic found : PassManager.DEFAULT.run(Pipeline.EMPTY.then(pass, options), copy)) {
        checkDiagnostic(found, located);
        if (pass.configure(options) instanceof Transform transform
            && transform.getClass().getPackage().equals(StripDebugInfo.class.getPackage())) {
          throw new AssertionError("a pass for any dialect fails: " + found);
        }
      }
    }
  }

  /** Some passes need options, and their first example has them. */
  private static String optionsOf(Pass pass) {
    return pass instanceof DeclaredPass declared && !declared.examples().isEmpty()
        ? declared.examples().get(0).options()
        : "";
  }

  private static <T> T again(String form, Supplier<T> reader) {
    try {
      return reader.get();
    } catch (DiagnosticException e) {
      throw new AssertionError(form + " cannot be read back: " + e.getMessage(), e);
    }
  }

  private static <T> Optional<T> unlessRefused(Supplier<T> step, boolean located) {
    try {
      return Optional.of(step.get());
    } catch (DiagnosticException e) {
      if (e.getSuppressed().length > 0) {
        throw new AssertionError("a crash is passed off as an error", e.getSuppressed()[0]);
      }
      e.diagnostics().forEach(diagnostic -> checkDiagnostic(diagnostic, located));
      return Optional.empty();
    }
  }

  private static void checkDiagnostic(Diagnostic diagnostic, boolean located) {
    if (diagnostic.message().contains(" fail: java.")) {
      throw new AssertionError("a crash is passed off as an error: " + diagnostic);
    }
    if (located && diagnostic.location() instanceof UnknownLocation) {
      throw new AssertionError("an error has no location: " + diagnostic);
    }
  }

  static byte[] bytes(PrintOptions form, Operation op) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try {
      form.print(op, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  private static final class Installed {
    static final List<Pass> PASSES = Passes.installed().all();
  }
}
