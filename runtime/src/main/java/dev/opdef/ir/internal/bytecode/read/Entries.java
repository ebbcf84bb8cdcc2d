package dev.opdef.ir.internal.bytecode.read;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.DistinctAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.Limits;
import dev.opdef.ir.internal.bytecode.Format;
import dev.opdef.ir.internal.bytecode.Section;
import dev.opdef.ir.internal.text.parse.Fragments;
import dev.opdef.ir.type.Type;
import java.util.BitSet;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The table of attributes and types. They refer to each other, so each is decoded on demand. */
final class Entries {
  /** It only guards the stack: the limit on nesting is checked on what is made. */
  private static final int MAX_OPEN = Limits.MAX_NESTING + 32;

  private static final int BEING_READ = -1;

  final Allowance allowance;
  final Strings strings;
  final Resources resources;
  private final Cursor in;
  private final Fields fields;
  private final Texts texts;
  private final DialectEncodings encodings;
  private final boolean numbersDistincts;

  // The attributes come first in each array, and then the types.
  private final int attributeCount;
  private final long[] starts;
  private final String[] dialects;
  private final BitSet encoded = new BitSet();
  private final @Nullable Object[] values;

  /** How many entries each would be if it shared none. */
  private final int[] parts;

  private long openParts;
  private int open;

  Entries(Header header, Strings strings, NameTable names, Vocabulary vocabulary) {
    allowance = header.allowance;
    this.strings = strings;
    resources = new Resources(header, strings, names);
    in = header.section(Section.ENTRIES);
    fields = new Fields(in, this);
    texts = new Texts(vocabulary);
    encodings = new DialectEncodings(vocabulary.catalog());
    numbersDistincts = header.isOurs();
    Cursor sizes = header.section(Section.ENTRY_SIZES);
    attributeCount = sizes.count("attributes");
    int count =
        sizes.checkCount((long) attributeCount + sizes.count("types"), "attributes and types");
    starts = new long[count + 1];
    dialects = new String[count];
    values = new Object[count];
    parts = new int[count];
    readSizes(sizes, names);
  }

  private void readSizes(Cursor sizes, NameTable names) {
    starts[0] = in.position();
    for (int entry = 0; entry < values.length; ) {
      String dialect = names.dialect(sizes);
      int count = sizes.count("entries");
      if (count > values.length - entry) {
        throw sizes.error("there are more than the " + values.length + " entries announced");
      }
      for (int last = entry + count; entry < last; entry++) {
        long size = sizes.unsigned();
        if (size >>> 1 > in.end() - starts[entry]) {
          throw sizes.error("the entries are longer than their section");
        }
        starts[entry + 1] = starts[entry] + (size >>> 1);
        dialects[entry] = dialect;
        encoded.set(entry, (size & 1) != 0);
      }
    }
    sizes.finish();
  }

  /** Returns the attribute for an index that a cursor has just read. */
  Attribute attribute(long index, Cursor from) {
    return (Attribute) get(from.checkIndex(index, attributeCount, "attribute"));
  }

  /** Returns the type for an index that a cursor has just read. */
  Type type(long index, Cursor from) {
    return (Type)
        get(attributeCount + from.checkIndex(index, values.length - attributeCount, "type"));
  }

  private Object get(int entry) {
    Object value = values[entry];
    if (value == null) {
      value = decode(entry);
    }
    openParts += parts[entry];
    return value;
  }

  private Object decode(int entry) {
    if (parts[entry] == BEING_READ) {
      throw in.error("an attribute or a type holds itself");
    }
    if (open == MAX_OPEN) {
      throw in.error(Limits.TOO_DEEP);
    }
    long resume = in.position();
    long resumeEnd = in.end();
    long outerParts = openParts;
    open++;
    openParts = 1;
    parts[entry] = BEING_READ;
    in.moveTo(starts[entry], starts[entry + 1]);
    Object value = readOrBlame(entry);
    in.finish();
    if (openParts > Math.min(in.fileSize() + Limits.MAX_SHARED_PARTS, Integer.MAX_VALUE)) {
      throw in.error(
          "shared parts may grow an attribute or a type by at most "
              + Limits.MAX_SHARED_PARTS
              + " more than the size of the file");
    }
    values[entry] = value;
    parts[entry] = (int) openParts;
    openParts = outerParts;
    if (--open > 0) {
      in.moveTo(resume, resumeEnd);
    }
    return value;
  }

  /** The factories and the parser refuse a value without knowing where it stands. */
  private Object readOrBlame(int entry) {
    try {
      return read(entry);
    } catch (Fault located) {
      throw located;
    } catch (DiagnosticException e) {
      throw in.errorAt(starts[entry], e.diagnostics().get(0).message());
    } catch (IllegalArgumentException | ArithmeticException | NoSuchElementException e) {
      throw in.errorAt(starts[entry], String.valueOf(e.getMessage()));
    }
  }

  private Object read(int entry) {
    boolean isType = entry >= attributeCount;
    if (!encoded.get(entry)) {
      byte[] text = in.terminated();
      return isType ? texts.type(text) : texts.attribute(text);
    }
    long code = in.unsigned();
    if (!dialects[entry].equals(Format.BUILTIN)) {
      return encodings.read(dialects[entry], isType, code, fields);
    }
    return isType ? BuiltinTypes.read(code, fields) : BuiltinAttributes.read(code, fields);
  }

  /** Reads the text of an attribute. */
  Attribute parse(byte[] text) {
    return texts.attribute(text);
  }

  private final class Texts extends Fragments {
    Texts(Vocabulary vocabulary) {
      super(vocabulary.dialects(), vocabulary.allowsUnregistered());
    }

    @Override
    protected @Nullable ResourceBlob blob(String name) {
      return resources.blob(name);
    }

    /** MLIR counts anew in each text, so there a number says nothing of other entries. */
    @Override
    protected DistinctAttribute distinct(long id, Attribute referenced) {
      if (!numbersDistincts) {
        return DistinctAttribute.create(referenced);
      }
      if (Entries.this.attribute(id, in) instanceof DistinctAttribute shared) {
        return shared;
      }
      throw in.error("attribute " + id + " is not distinct");
    }
  }
}
