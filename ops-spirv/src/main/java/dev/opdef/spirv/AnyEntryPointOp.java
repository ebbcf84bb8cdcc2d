package dev.opdef.spirv;

import dev.opdef.dsl.Attr;
import dev.opdef.dsl.SymbolUse;
import java.util.List;
import java.util.Optional;

/** Offers a function or a graph to the client, under a name. */
@InModule
public interface AnyEntryPointOp extends SpirvOp {
  /** What runs. */
  @Attr
  @SymbolUse
  String fn();

  /** The name that the client asks for, if it is not that of {@code fn}. */
  @Attr(name = "name")
  Optional<String> explicitName();

  /** The global variables through which it meets the client. */
  @Attr(name = "interface")
  @SymbolUse(GlobalVariableOp.class)
  List<String> interfaceVariables();

  /** Returns the name that the client asks for. */
  default String exportedName() {
    return explicitName().orElse(fn());
  }
}
