import dev.opdef.core.ExampleChecker;

/** Checks the examples of every dialect on the class path. */
final class CheckExamples {
  private CheckExamples() {}

  public static void main(String[] arguments) {
    ExampleChecker.requireValid();
  }
}
