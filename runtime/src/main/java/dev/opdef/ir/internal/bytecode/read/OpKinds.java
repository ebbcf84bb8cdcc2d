package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.load.UnknownOps;
import dev.opdef.ir.internal.upgrade.EarlierDialects;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up the ops that a file names, each when it is first used. */
final class OpKinds {
  /**
   * One op of the file.
   *
   * @param written what its name stands for, which in an upgrade may be a retired one
   * @param recorded the layout of its properties, if the file says what that was
   */
  record Kind(
      OpDefinition definition,
      OpDefinition written,
      boolean wasRegistered,
      Optional<String> recorded) {}

  /** The dialects of the ops that the file gives without relying on their definitions. */
  final Set<String> genericDialects = new HashSet<>();

  final Vocabulary vocabulary;
  private final List<NameTable.OpName> names;
  private final Map<String, String> layouts = new HashMap<>();
  private final @Nullable Kind[] kinds;

  /** A file may repeat a name, whose layout must not be worked out each time. */
  private final Map<NameTable.OpName, Kind> byWholeName = new HashMap<>();

  OpKinds(Header header, Strings strings, NameTable names, Vocabulary vocabulary) {
    this.names = names.ops;
    this.vocabulary = vocabulary;
    kinds = new Kind[names.ops.size()];
    if (header.isOurs()) {
      for (String line : strings.last().split("\n", -1)) {
        int space = line.indexOf(' ');
        if (space > 0) {
          layouts.put(line.substring(0, space), line.substring(space + 1));
        }
      }
    }
  }

  /** Reads an index, and returns its op. */
  Kind read(Cursor in) {
    int index = in.checkIndex(in.unsigned(), kinds.length, "op name");
    Kind kind = kinds[index];
    if (kind == null) {
      NameTable.OpName given = names.get(index);
      NameTable.OpName whole = new NameTable.OpName(given.full(), "", given.wasRegistered());
      kind = byWholeName.get(whole);
      if (kind == null) {
        kind = lookUp(whole, in);
        byWholeName.put(whole, kind);
      }
      kinds[index] = kind;
    }
    return kind;
  }

  private Kind lookUp(NameTable.OpName given, Cursor in) {
    String name = given.full();
    OpDefinition definition = vocabulary.dialects().op(name);
    if (definition == null) {
      String fault = UnknownOps.faultOf(vocabulary.dialects(), name);
      if (fault != null) {
        throw in.error(fault);
      }
      if (!vocabulary.allowsUnregistered()) {
        throw in.error(
            "the op '"
                + name
                + "' is unregistered; load its dialect, which 'opdef import' makes of its TableGen"
                + " files, or give --allow-unregistered-dialect");
      }
      definition = OpDefinition.unregistered(name);
    }
    if (!given.wasRegistered()) {
      genericDialects.add(definition.dialect());
    }
    EarlierDialects earlier = vocabulary.earlier();
    return new Kind(
        earlier != null ? earlier.todays(definition) : definition,
        definition,
        given.wasRegistered(),
        Optional.ofNullable(layouts.get(name)));
  }
}
