package dev.opdef.cli.compile;

import dev.opdef.cli.call.CommandException;
import java.io.IOException;
import java.io.PrintStream;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** Prints javac's diagnostics in opdef's form: place, severity, message, the line and a caret. */
final class JavacReporter implements DiagnosticListener<JavaFileObject> {
  private final PrintStream err;
  private boolean sawError;

  JavacReporter(PrintStream err) {
    this.err = err;
  }

  /** Also true for errors of the file manager, such as bad UTF-8, which do not fail the task. */
  boolean sawError() {
    return sawError;
  }

  @Override
  public void report(Diagnostic<? extends JavaFileObject> diagnostic) {
    sawError |= diagnostic.getKind() == Diagnostic.Kind.ERROR;
    String severity =
        switch (diagnostic.getKind()) {
          case ERROR -> "error";
          case WARNING, MANDATORY_WARNING -> "warning";
          case NOTE, OTHER -> "note";
        };
    String message = severity + ": " + diagnostic.getMessage(Locale.ROOT) + "\n";
    JavaFileObject source = diagnostic.getSource();
    if (source == null || diagnostic.getPosition() == Diagnostic.NOPOS) {
      err.print((source == null ? "opdef" : source.getName()) + ": " + message);
      return;
    }

    String text = textOf(source);
    int position = (int) Math.min(diagnostic.getPosition(), text.length());
    int start = text.lastIndexOf('\n', position - 1) + 1;
    String line = text.substring(start).lines().findFirst().orElse("");
    String indent = text.substring(start, position).replaceAll("[^\t]", " ");
    String place =
        source.getName() + ":" + diagnostic.getLineNumber() + ":" + (position - start + 1);
    // The place belongs right below the first line; what follows may have a caret of its own.
    int firstLineEnd = message.indexOf('\n') + 1;
    err.print(place + ": " + message.substring(0, firstLineEnd));
    err.print(line + "\n" + indent + "^\n" + message.substring(firstLineEnd));
  }

  private static String textOf(JavaFileObject source) {
    try {
      return source.getCharContent(true).toString();
    } catch (IOException e) {
      throw CommandException.cannot("read '" + source.getName() + "'", e);
    }
  }
}
