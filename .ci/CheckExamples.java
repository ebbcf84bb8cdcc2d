import dev.opdef.core.ExampleCheck;
import dev.opdef.core.ExampleChecker;
import dev.opdef.ir.Context;
import dev.opdef.ir.Operation;
import dev.opdef.ir.ParseOptions;
import dev.opdef.ir.bytecode.Bytecode;
import java.util.List;

/** Checks the examples of every dialect on the class path, as text and as bytecode. */
final class CheckExamples {
  private CheckExamples() {}

  public static void main(String[] arguments) {
    ExampleChecker.requireValid();
    ExampleCheck asBytecode = (context, op, program) -> checkBytecode(context, program);
    ExampleChecker.Report report =
        ExampleChecker.withChecks(Context.withInstalledDialects(), List.of(asBytecode))
            .check(List.of());
    if (!report.failures().isEmpty()) {
      throw new AssertionError(report.failures());
    }
  }

  private static void checkBytecode(Context context, Operation program) {
    byte[] file = Bytecode.LATEST.bytes(program);
    ParseOptions options = ParseOptions.DEFAULT.withUnregistered(true);
    Operation read = context.parse("example", file, 0, file.length, options);
    if (!read.toString().equals(program.toString())) {
      throw new AssertionError("bytecode changes " + program + " to " + read);
    }
  }
}
