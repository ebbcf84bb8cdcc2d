package dev.opdef.spirv.internal;

import dev.opdef.ir.Symbols;
import dev.opdef.spirv.EntryPointOp;
import dev.opdef.spirv.GlobalVariableOp;
import dev.opdef.spirv.SpirvMembers;
import dev.opdef.spirv.SpirvModuleOp;
import dev.opdef.spirv.enums.StorageClass;
import dev.opdef.spirv.enums.Version;
import dev.opdef.spirv.type.PointerLikeType;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which global variables an entry point lists, and which it must. */
public final class Interfaces {
  private final SpirvModuleOp module;
  private final Symbols symbols = new Symbols();
  private final StaticUses uses;

  /** Reads a valid module, whose functions and variables do not change meanwhile. */
  public Interfaces(SpirvModuleOp module) {
    this.module = module;
    uses = new StaticUses(module);
  }

  /** Returns the global variable of some name, which the module has. */
  public GlobalVariableOp variable(String name) {
    return (GlobalVariableOp) symbols.lookup(module, name).orElseThrow();
  }

  /**
   * Returns what a binary can have of an entry point's list: before 1.4 only inputs and outputs,
   * and from then on nothing twice.
   */
  public List<String> listed(EntryPointOp entry, Version version) {
    List<String> kept =
        entry.interfaceVariables().stream()
            .filter(name -> belongs(variable(name), version))
            .toList();
    return listsAll(version) ? kept.stream().distinct().toList() : kept;
  }

  /** Returns the variables that an entry point must list, and does not. */
  public List<String> missing(EntryPointOp entry, Version version) {
    Set<String> listed = Set.copyOf(entry.interfaceVariables());
    return uses.of(entry.fn()).stream()
        .filter(variable -> belongs(variable, version))
        .map(GlobalVariableOp::symName)
        .filter(name -> !listed.contains(name))
        .toList();
  }

  /** Gives an entry point the list that a version asks for. */
  public void complete(EntryPointOp entry, Version version) {
    SpirvMembers.entryPointInterfaceVariables()
        .set(
            entry,
            Stream.concat(listed(entry, version).stream(), missing(entry, version).stream())
                .toList());
  }

  private static boolean belongs(GlobalVariableOp variable, Version version) {
    StorageClass storage = ((PointerLikeType) variable.type()).storageClass();
    return listsAll(version) || storage == StorageClass.INPUT || storage == StorageClass.OUTPUT;
  }

  private static boolean listsAll(Version version) {
    return version.compareTo(Version.V1_4) >= 0;
  }
}
