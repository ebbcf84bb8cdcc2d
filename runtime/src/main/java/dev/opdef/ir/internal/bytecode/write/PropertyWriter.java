package dev.opdef.ir.internal.bytecode.write;

import dev.opdef.dsl.internal.PropertyField.Form;
import dev.opdef.ir.Operation;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.diagnostic.Diagnostics;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Layout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Shares an op's attributes between a blob of properties and its dictionary. */
final class PropertyWriter {
  static final int NO_BLOB = -1;

  /**
   * How the ops of one definition are written.
   *
   * @param fields those of the blob, as the version orders them
   * @param others the declared attributes that it lacks
   */
  record Plan(List<Layout.Field> fields, List<AttributeMember<?>> others) {}

  private final int version;
  private final EntryWriter entries;
  final Blobs blobs = new Blobs();
  private final StringBuilder layouts = new StringBuilder();

  PropertyWriter(int version, EntryWriter entries) {
    this.version = version;
    this.entries = entries;
  }

  /** Makes the plan for an op, and records its layout. */
  Plan plan(OpDefinition op) {
    Layout layout = version < Format.PROPERTIES ? new Layout(List.of()) : Layout.of(op);
    if (!layout.fields().isEmpty()) {
      layouts.append(op.name()).append(' ').append(layout).append('\n');
    }
    List<AttributeMember<?>> others = new ArrayList<>(op.attributes());
    for (Layout.Field field : layout.fields()) {
      others.remove(field.member());
    }
    return new Plan(layout.inVersion(version), others);
  }

  /** Returns the number of an op's blob, or {@link #NO_BLOB}. */
  int blobOf(Operation op, Plan plan) {
    Output draft = entries.draft;
    int mark = draft.mark();
    if (!op.definition().isRegistered()) {
      if (version >= Format.PROPERTIES && !op.properties().isEmpty()) {
        entries.attribute(op.properties());
      }
    } else if (fits(op, plan.fields())) {
      for (int i = 0; i < plan.fields().size(); i++) {
        writeField(plan.fields().get(i), op);
      }
    }
    return draft.mark() == mark ? NO_BLOB : blobs.take(draft, mark);
  }

  private static @Nullable Attribute valueOf(Layout.Field field, Operation op) {
    AttributeMember<?> member = field.member();
    Attribute stored = member == null ? null : member.stored(op);
    return stored == null && member != null && field.form() == Form.NATIVE
        ? member.defaultValue().orElse(null)
        : stored;
  }

  /** An op that lacks what its layout needs is written with its attributes in the dictionary. */
  private static boolean fits(Operation op, List<Layout.Field> fields) {
    for (int i = 0; i < fields.size(); i++) {
      Layout.Field field = fields.get(i);
      if (field.form() != Form.OPTIONAL && !fits(field, valueOf(field, op))) {
        return false;
      }
    }
    return true;
  }

  private static boolean fits(Layout.Field field, @Nullable Attribute value) {
    if (value == null) {
      return field.form() == Form.NATIVE && (field.isUnit() || field.isOptionalProperty());
    }
    if (field.form() == Form.REQUIRED) {
      return true;
    }
    if (!Objects.requireNonNull(field.member()).kind().holds(value)) {
      return false;
    }
    return field.form() == Form.NATIVE || areSizes((DenseArrayAttribute) value, field.segments());
  }

  private static boolean areSizes(DenseArrayAttribute sizes, int segments) {
    boolean fits = sizes.size() == segments;
    for (int i = 0; fits && i < segments; i++) {
      fits = sizes.longAt(i) >= 0;
    }
    return fits;
  }

  private void writeField(Layout.Field field, Operation op) {
    Attribute value = valueOf(field, op);
    switch (field.form()) {
      case REQUIRED -> entries.attribute(Objects.requireNonNull(value));
      case OPTIONAL -> entries.optionalAttribute(Optional.ofNullable(value));
      case SEGMENT_SIZES -> writeSizes((DenseArrayAttribute) Objects.requireNonNull(value));
      case NATIVE -> {
        if (field.isUnit() || field.isOptionalProperty()) {
          entries.bool(value != null);
        }
        if (value != null && !field.isUnit()) {
          Objects.requireNonNull(field.member()).kind().writeProperty(entries, value);
        }
      }
    }
  }

  private void writeSizes(DenseArrayAttribute sizes) {
    if (version < Format.SPARSE_SEGMENTS) {
      entries.attribute(sizes);
      return;
    }
    // Ops share their blobs, so the sparse form would save next to nothing.
    entries.draft.flagged(sizes.size(), false);
    for (int i = 0; i < sizes.size(); i++) {
      entries.unsigned(sizes.longAt(i));
    }
  }

  /** Returns an op's extra attributes, together with all that its blob does not hold. */
  DictionaryAttribute dictionaryOf(
      Operation op, DictionaryAttribute extra, Plan plan, boolean hasBlob) {
    if (!op.definition().isRegistered()) {
      return hasBlob ? extra : withProperties(op, extra);
    }
    List<AttributeMember<?>> rest = hasBlob ? plan.others() : op.definition().attributes();
    DictionaryAttribute all = extra;
    for (int i = 0; i < rest.size(); i++) {
      AttributeMember<?> member = rest.get(i);
      Attribute value = member.stored(op);
      if (value != null && !member.isProperty()) {
        all = all.with(member.name(), value);
      } else if (value != null && member.isSet(op)) {
        throw Diagnostics.of(op)
            .error(
                "has the native property '"
                    + member.name()
                    + (version < Format.PROPERTIES
                        ? "', which needs version " + Format.PROPERTIES + " of bytecode"
                        : "', for which its properties in bytecode have no place"));
      }
    }
    return all;
  }

  private static DictionaryAttribute withProperties(Operation op, DictionaryAttribute extra) {
    if (op.properties().isEmpty()) {
      return extra;
    }
    Map<String, Attribute> all = new HashMap<>(extra.asMap());
    for (Map.Entry<String, Attribute> property : op.properties().asMap().entrySet()) {
      if (all.put(property.getKey(), property.getValue()) != null) {
        throw Diagnostics.of(op)
            .error(
                "has '"
                    + property.getKey()
                    + "' as a property and as an attribute, which needs version "
                    + Format.PROPERTIES
                    + " of bytecode");
      }
    }
    return DictionaryAttribute.of(all);
  }

  /** Returns the line for each op that {@link Format#PRODUCER} promises. */
  String layouts() {
    return layouts.toString();
  }
}
