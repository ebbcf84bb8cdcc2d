package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.dsl.internal.PropertyField;
import dev.opdef.dsl.internal.PropertyField.Form;
import dev.opdef.ir.OperationState;
import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DenseArrayAttribute;
import dev.opdef.ir.attribute.DictionaryAttribute;
import dev.opdef.ir.attribute.SymbolRefAttribute;
import dev.opdef.ir.attribute.UnitAttribute;
import dev.opdef.ir.definition.AttributeMember;
import dev.opdef.ir.definition.OpDefinition;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Layout;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.load.GivenAttributes;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Gives ops their properties and attributes.
 *
 * <p>A blob of properties has no names. Where the file records its layout, that is followed. Where
 * it does not, today's is, and the blob must fill it exactly, with values of the declared kinds.
 */
final class PropertyReader {
  private static final List<PropertyField> SEGMENTS =
      List.of(
          PropertyField.ofAttribute(PropertyField.OPERAND_SIZES, true),
          PropertyField.ofAttribute(PropertyField.RESULT_SIZES, true));

  /** What a blob holds for one op: declared attributes by their index, and the others by name. */
  private record Decoded(
      OpKinds.Kind kind, List<@Nullable Attribute> stored, DictionaryAttribute named) {}

  private final Header header;
  private final Vocabulary vocabulary;
  private final @Nullable Fields blobs;
  private final long[] bounds;

  /** Ops share blobs, and then their attributes. */
  private final @Nullable Decoded[] decoded;

  private final IdentityHashMap<OpKinds.Kind, List<Layout.Field>> layouts = new IdentityHashMap<>();

  PropertyReader(Header header, Entries entries, Vocabulary vocabulary) {
    this.header = header;
    this.vocabulary = vocabulary;
    blobs =
        header.version < Format.PROPERTIES
            ? null
            : new Fields(header.section(Section.PROPERTIES), entries);
    int count = blobs == null || blobs.in().remaining() == 0 ? 0 : blobs.count("blobs");
    decoded = new Decoded[count];
    bounds = new long[2 * count];
    if (blobs != null) {
      for (int i = 0; i < count; i++) {
        bounds[2 * i] = blobs.in().skip(blobs.unsigned());
        bounds[2 * i + 1] = blobs.in().position();
      }
      blobs.in().finish();
    }
  }

  /** Reads the index of a blob, and sets what that holds. */
  @SuppressWarnings("ReferenceEquality") // Each op of a file has one kind.
  void readProperties(Cursor ir, OpKinds.Kind kind, OperationState state) {
    int index = ir.checkIndex(ir.unsigned(), decoded.length, "blob of properties");
    Decoded known = decoded[index];
    if (known == null || known.kind() != kind) {
      header.allowance.spendOnItems(bounds[2 * index + 1] - bounds[2 * index], ir);
      known = decode(index, kind, Objects.requireNonNull(blobs));
      decoded[index] = known;
    }
    List<AttributeMember<?>> members = kind.definition().attributes();
    for (int i = 0; i < known.stored().size(); i++) {
      Attribute value = known.stored().get(i);
      if (value != null) {
        state.setStored(members.get(i), value);
      }
    }
    if (!known.named().isEmpty()) {
      setNamed(
          known.named(), !kind.wasRegistered() || !kind.definition().isRegistered(), state, ir);
    }
  }

  /** Sets the entries of an op's dictionary, which win over its properties. */
  void setAttributes(DictionaryAttribute given, OperationState state, Cursor ir) {
    DictionaryAttribute entries = given;
    // Only files from before properties spell segment sizes as MLIR 16 did.
    for (int i = 0; header.version < Format.PROPERTIES && i < SEGMENTS.size(); i++) {
      PropertyField sizes = SEGMENTS.get(i);
      Optional<Attribute> old = entries.get(sizes.firstName());
      if (old.isPresent() && state.definition().attributeIndex(sizes.name()) >= 0) {
        entries = entries.without(sizes.firstName()).with(sizes.name(), old.get());
      }
    }
    setNamed(entries, /* asProperties= */ false, state, ir);
  }

  private void setNamed(
      DictionaryAttribute given, boolean asProperties, OperationState state, Cursor ir) {
    header.allowance.spendOnItems(given.size(), ir);
    OpDefinition op = state.definition();
    DictionaryAttribute rest = given;
    for (int i = 0; i < given.size(); i++) {
      String name = given.nameAt(i);
      String outdated = GivenAttributes.whyOutdated(op, name);
      if (op.attributeIndex(name) < 0 && vocabulary.upgrades(op, name)) {
        state.setAttribute(name, given.valueAt(i));
        rest = rest.without(name);
      } else if (outdated != null) {
        throw ir.error("'" + op.name() + "' op " + outdated);
      }
    }
    try {
      if (asProperties) {
        state.setProperties(GivenAttributes.withOwnEnums(rest, op));
      } else {
        state.setAttributes(GivenAttributes.withOwnEnums(rest, op));
      }
    } catch (IllegalArgumentException e) {
      throw ir.error(String.valueOf(e.getMessage()));
    }
  }

  private Decoded decode(int index, OpKinds.Kind kind, Fields fields) {
    Cursor in = fields.in();
    in.moveTo(bounds[2 * index], bounds[2 * index + 1]);
    OpDefinition op = kind.definition();
    if (kind.wasRegistered() && !kind.written().isRegistered() && kind.recorded().isEmpty()) {
      throw in.error(
          "the properties of '"
              + kind.written().name()
              + "' cannot be read without its definition; load its dialect, which 'opdef import'"
              + " makes of its TableGen files, or have the file written with"
              + " --emit-bytecode-version=4");
    }
    try {
      Decoded values =
          kind.wasRegistered()
              ? readFields(kind, fields)
              : new Decoded(kind, List.of(), fields.attribute(DictionaryAttribute.class));
      in.finish();
      return values;
    } catch (Fault fault) {
      throw in.reworded(
          fault,
          in.isPlaceOf(fault)
              ? mismatch(kind, fault.reason)
              : "for '" + op.name() + "': " + fault.reason);
    } catch (IllegalArgumentException e) {
      throw in.error(mismatch(kind, String.valueOf(e.getMessage())));
    }
  }

  private String mismatch(OpKinds.Kind kind, String reason) {
    OpDefinition op = kind.definition();
    if (!kind.wasRegistered() || !op.isRegistered()) {
      return "the properties of '" + op.name() + "' cannot be read: " + reason;
    }
    return String.format(
        "the properties that '%s' wrote for '%s' are not today's (%s): %s; if the op has changed,"
            + " have that version write text",
        header.producer,
        op.name(),
        Layout.of(op).fields().isEmpty() ? "none" : Layout.of(op),
        reason);
  }

  private Decoded readFields(OpKinds.Kind kind, Fields in) {
    OpDefinition op = kind.definition();
    @Nullable Attribute[] stored = new Attribute[op.attributes().size()];
    Map<String, Attribute> named = new HashMap<>();
    for (Layout.Field field : layoutOf(kind, in)) {
      Attribute value = readField(field, in);
      AttributeMember<?> member = field.member();
      if (value != null && member != null) {
        Attribute own = GivenAttributes.withOwnEnum(value, member);
        stored[member.index()] = kind.recorded().isPresent() ? own : checkKind(own, member, op, in);
      } else if (value != null) {
        requireKnown(field.name(), op, in);
        named.put(field.name(), value);
      }
    }
    return new Decoded(kind, Arrays.asList(stored), DictionaryAttribute.of(named));
  }

  /** An undeclared attribute may be one of the op's C++, or retired. Any other would be lost. */
  private void requireKnown(String name, OpDefinition op, Fields in) {
    if (op.isRegistered()
        && GivenAttributes.whyOutdated(op, name) == null
        && !vocabulary.upgrades(op, name)
        && Layout.of(op).fields().stream().noneMatch(field -> field.name().equals(name))) {
      throw in.error("there is no '" + name + "' any more");
    }
  }

  private List<Layout.Field> layoutOf(OpKinds.Kind kind, Fields in) {
    List<Layout.Field> fields = layouts.get(kind);
    if (fields == null) {
      OpDefinition op = kind.definition();
      Layout layout =
          kind.recorded().isPresent() ? Layout.parse(kind.recorded().get(), op) : Layout.of(op);
      for (Layout.Field field : layout.fields()) {
        AttributeMember<?> member = field.member();
        if (field.form() == Form.NATIVE
            && (member == null || !Layout.detailOf(member).equals(field.detail()))) {
          throw in.error("no loaded definition has the native property '" + field + "'");
        }
      }
      fields = layout.inVersion(header.version);
      layouts.put(kind, fields);
    }
    return fields;
  }

  private static Attribute checkKind(
      Attribute value, AttributeMember<?> member, OpDefinition op, Fields in) {
    if (!member.kind().holds(value)
        && !(value instanceof SymbolRefAttribute && op.resolver(member).isPresent())) {
      throw in.error("'" + member.name() + "' cannot be this " + Fields.kindOf(value));
    }
    return value;
  }

  private @Nullable Attribute readField(Layout.Field field, Fields in) {
    return switch (field.form()) {
      case REQUIRED -> in.attribute();
      case OPTIONAL -> in.optionalAttribute(Attribute.class).orElse(null);
      case SEGMENT_SIZES ->
          header.version < Format.SPARSE_SEGMENTS
              ? in.attribute()
              : sparseArray(field.segments(), in);
      case NATIVE -> {
        if ((field.isUnit() || field.isOptionalProperty()) && !in.bool()) {
          yield null;
        }
        yield field.isUnit()
            ? UnitAttribute.UNIT
            : Objects.requireNonNull(field.member()).kind().readProperty(in);
      }
    };
  }

  private static Attribute sparseArray(int length, Fields fields) {
    fields.reserve(length);
    Cursor in = fields.in();
    long word = in.unsigned();
    boolean sparse = (word & 1) != 0;
    long count = word >>> 1;
    if (sparse ? count > length : count != length) {
      throw in.error("there are " + count + " segments, not " + length);
    }
    int indexBits =
        sparse && count > 0
            ? in.checkIndex(in.unsigned(), Format.MAX_SPARSE_INDEX_BITS + 1, "width")
            : 0;
    int[] sizes = new int[length];
    for (int i = 0; i < count; i++) {
      long item = in.unsigned();
      int index = sparse ? in.checkIndex(item & ((1 << indexBits) - 1), length, "segment") : i;
      sizes[index] = in.checkIndex(item >>> indexBits, Integer.MAX_VALUE, "segment size");
    }
    return DenseArrayAttribute.ofInts(sizes);
  }
}
