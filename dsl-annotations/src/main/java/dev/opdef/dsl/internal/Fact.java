package dev.opdef.dsl.internal;

import dev.opdef.dsl.EntryArguments;
import dev.opdef.dsl.Infer;
import dev.opdef.dsl.ResultName;
import java.lang.annotation.Annotation;
import java.util.List;

/**
 * How the processor writes down one thing that a family says, for the runtime to compare: its
 * subject, such as {@code mode()} or {@code @Pure}, a space, and a checksum of the details.
 */
public final class Fact {
  /** The marks of the default methods, other than verifiers, that an heir's code calls. */
  public static final List<Class<? extends Annotation>> HOOKS =
      List.of(Infer.class, ResultName.class, EntryArguments.class);

  private Fact() {}

  /** Returns whether an interface can say anything. Those of the JDK and of the IR do not. */
  public static boolean canBeStatedBy(String className) {
    return !className.startsWith("java.") && !className.startsWith("dev.opdef.ir.");
  }

  /** Returns whether an annotation only steers rewriting, which a compiled heir can do without. */
  public static boolean isAboutRewriting(String annotationName) {
    return annotationName.startsWith("dev.opdef.dsl.rewrite.");
  }

  /** Returns a fact. */
  public static String of(String subject, long checksum) {
    return String.format("%s %08x", subject, checksum);
  }

  /** Returns the subject of the facts about a method. */
  public static String method(String name) {
    return name + "()";
  }

  /** Returns what a fact is about. */
  public static String subject(String fact) {
    return fact.substring(0, fact.indexOf(' '));
  }
}
