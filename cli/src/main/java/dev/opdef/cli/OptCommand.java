package dev.opdef.cli;

import dev.opdef.cli.batch.Batch;
import dev.opdef.cli.batch.Pipeline;
import dev.opdef.cli.call.Command;
import dev.opdef.cli.call.Options;
import dev.opdef.ir.Operation;
import dev.opdef.ir.pass.Pass;
import java.util.List;

/** {@code opdef opt}: what {@code mlir-opt} does. */
final class OptCommand implements Command {
  @Override
  public String name() {
    return "opt";
  }

  @Override
  public String summary() {
    return "Parse and verify MLIR text, run the passes named, and print it.";
  }

  @Override
  public Action declare(Options options) {
    Batch batch = new Batch(options, Batch.SPLIT_MARKER);
    Pipeline pipeline = new Pipeline(options, batch.dialects());

    return streams -> {
      List<Pass.Configured> passes = pipeline.configure();
      return batch.run(
          streams,
          ".mlir",
          (chunk, remarks, out) -> {
            Operation root = chunk.parse();
            Pipeline.run(passes, root, remarks);
            batch.text().printing().print(root, out);
            out.write('\n');
          });
    };
  }
}
