package dev.opdef.ir.pass;

import dev.opdef.ir.Operation;
import dev.opdef.ir.diagnostic.Diagnostic;
import java.util.List;

/**
 * The service through which a jar offers a check or a change of IR. {@code opdef opt} has a flag
 * for each pass that {@code ServiceLoader} finds.
 */
public interface Pass {
  /** A pass whose options have been read. It may run on several pieces of IR, also at once. */
  @FunctionalInterface
  interface Configured {
    /** Runs on {@code root} and all inside it. It has failed if a diagnostic is an error. */
    List<Diagnostic> run(Operation root);

    /** Returns whether the IR may be different afterwards, and so has to be verified again. */
    default boolean changesIr() {
      return true;
    }

    /** Marks a pass as one that only reads. */
    static Configured readOnly(Configured pass) {
      return new Configured() {
        @Override
        public List<Diagnostic> run(Operation root) {
          return pass.run(root);
        }

        @Override
        public boolean changesIr() {
          return false;
        }
      };
    }
  }

  /** Returns the name of the flag, without dashes in front. */
  String name();

  /** Returns one sentence that says what the pass does. */
  String summary();

  /**
   * Reads every option that the pass has. Those that it does not ask for count as unknown.
   *
   * @throws PassOptionException if a value is not allowed
   */
  Configured configure(PassOptions options);

  /**
   * Reads options in MLIR's notation: {@code key=value key=a,b flag}.
   *
   * @throws PassOptionException if an option is unknown, or its value is not allowed
   */
  default Configured configure(String optionText) {
    PassOptions options = PassOptions.parse(optionText);
    Configured configured = configure(options);
    options.refuseUnknown();
    return configured;
  }

  /**
   * Runs with the given options, and returns what it has to say about the IR.
   *
   * @throws PassOptionException if an option is unknown, or its value is not allowed
   */
  default List<Diagnostic> run(Operation root, String optionText) {
    return configure(optionText).run(root);
  }
}
