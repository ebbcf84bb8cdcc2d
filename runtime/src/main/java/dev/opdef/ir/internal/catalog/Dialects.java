package dev.opdef.ir.internal.catalog;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.text.DialectSyntax;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the parser of ops looks up by name. */
public interface Dialects extends DialectSyntax {
  /** Returns the op that has or had a full name, or null. */
  @Nullable OpDefinition op(String name);

  /** Returns whether a dialect is loaded and claims to declare all its ops. */
  boolean isComplete(String dialect);

  /** Replaces the former name of a dialect and of an instruction set in an op's name. */
  String withTodaysPrefixes(String name);

  List<String> opNames();

  List<String> dialectNames();
}
