package dev.opdef.cli.batch;

import dev.opdef.cli.call.CommandException;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Operation;
import dev.opdef.ir.bytecode.Bytecode;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The options that ask for bytecode in the place of text. */
public final class BytecodeFlags {
  /** Set by {@code bin/opdef} if standard output is a terminal, which Java cannot tell. */
  private static final String TERMINAL_PROPERTY = "opdef.terminalOutput";

  private static final int FIRST_WITH_PROPERTIES = 5;

  private final BooleanSupplier wanted;
  private final Supplier<Optional<Long>> version;
  private final Batch batch;

  /** Declares the options. */
  public BytecodeFlags(Options options, Batch batch) {
    this.batch = batch;
    wanted = options.flag("emit-bytecode", "Write MLIR bytecode, not text.");
    version =
        options.integer("emit-bytecode-version", 0, "Write version N of bytecode; by default 6.");
  }

  /** Returns the writer, if bytecode is asked for. */
  public Optional<Bytecode> writer() {
    if (!wanted.getAsBoolean()) {
      if (version.get().isPresent()) {
        throw CommandException.badCall("--emit-bytecode-version needs --emit-bytecode");
      }
      return Optional.empty();
    }
    if (batch.splits()) {
      throw CommandException.badCall(
          "bytecode holds one module; leave out --split-input-file or --emit-bytecode");
    }
    if (batch.writesToStandardOutput() && Boolean.getBoolean(TERMINAL_PROPERTY)) {
      throw CommandException.badCall(
          "bytecode is not written to a terminal; give -o FILE, or redirect the output");
    }
    return Optional.of(version.get().map(BytecodeFlags::ofVersion).orElse(Bytecode.LATEST));
  }

  /**
   * Returns a warning if an unregistered op has properties. MLIR reads those by what it knows of
   * the op, whatever the file says.
   */
  public Optional<Diagnostic> warningFor(Operation root) {
    if (!batch.text().parsing().allowsUnregistered()
        || version.get().filter(number -> number < FIRST_WITH_PROPERTIES).isPresent()) {
      return Optional.empty();
    }
    List<Operation> unsafe = new ArrayList<>();
    root.walk(
        op -> {
          if (!op.definition().isRegistered() && !op.properties().isEmpty()) {
            unsafe.add(op);
          }
        });
    return unsafe.stream().findFirst().map(BytecodeFlags::warningAt);
  }

  private static Diagnostic warningAt(Operation op) {
    return Diagnostic.warning(
        op.location(),
        "'"
            + op.operationName()
            + "' is unregistered, so a tool of MLIR that has this op misreads its properties; load"
            + " its dialect, or give --emit-bytecode-version=4");
  }

  private static Bytecode ofVersion(long version) {
    try {
      return Bytecode.ofVersion((int) Math.min(version, Integer.MAX_VALUE));
    } catch (IllegalArgumentException e) {
      throw CommandException.badCall(
          "--emit-bytecode-version is " + version + ", but " + e.getMessage());
    }
  }
}
