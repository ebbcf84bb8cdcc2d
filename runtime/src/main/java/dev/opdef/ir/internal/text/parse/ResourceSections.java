package dev.opdef.ir.internal.text.parse;

import dev.opdef.ir.attribute.Attribute;
import dev.opdef.ir.attribute.IntegerAttribute;
import dev.opdef.ir.attribute.ResourceBlob;
import dev.opdef.ir.attribute.StringAttribute;
import dev.opdef.ir.diagnostic.DiagnosticException;
import dev.opdef.ir.internal.bytes.Hex;
import dev.opdef.ir.internal.text.ExternalResource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sections {@code {-# ... #-}} of one text, which hold the blobs of dense resources. */
final class ResourceSections {
  private static final int ALIGNMENT_DIGITS = 2 * Integer.BYTES;

  private final TextParser parser;
  private final Lexer lexer;
  private final Lookahead lookahead;
  private final Map<String, ResourceBlob> blobs = new HashMap<>();
  private final List<ExternalResource> external = new ArrayList<>();
  private final Map<Integer, Integer> endsByStart = new HashMap<>();

  /** Those of the principal, if these are a deputy's. A blob is too large to read twice. */
  private final @Nullable ResourceSections inherited;

  private boolean readAhead;
  private boolean missesBlob;

  ResourceSections(
      TextParser parser, Lexer lexer, Lookahead lookahead, @Nullable ResourceSections inherited) {
    this.inherited = inherited;
    this.parser = parser;
    this.lexer = lexer;
    this.lookahead = lookahead;
  }

  List<ExternalResource> external() {
    return List.copyOf(external);
  }

  /** Returns whether a deputy has been asked for a blob before its principal had read them. */
  boolean missesBlob() {
    return missesBlob;
  }

  /** Returns the blob of a name, wherever in the text it stands, or null. */
  @Nullable ResourceBlob blob(String name) {
    if (inherited != null) {
      missesBlob |= !inherited.readAhead;
      return inherited.blobs.get(name);
    }
    if (!readAhead) {
      readAhead = true;
      int resume = lexer.previousEnd();
      int limit = lexer.limitTo(lookahead.end());
      for (int start : lookahead.sections()) {
        lexer.reset(start);
        section();
      }
      lexer.limitTo(limit);
      lexer.advanceTo(resume);
    }
    return blobs.get(name);
  }

  /** Reads the section that is next, or skips it if it was read on demand. */
  void section() {
    int start = lexer.position();
    Integer end = endsByStart.get(start);
    if (end != null) {
      lexer.advanceTo(end);
      return;
    }
    parser.expect("{-#");
    if (!lexer.accept("#-}")) {
      do {
        part();
      } while (lexer.accept(','));
      lexer.expect("#-}", "expected ',' or '#-}'");
    }
    endsByStart.put(start, lexer.previousEnd());
  }

  private void part() {
    int start = lexer.position();
    String key = lexer.keyword("expected identifier key in file metadata dictionary");
    lexer.expect(':', "expected ':'");
    boolean isExternal = key.equals("external_resources");
    if (!isExternal && !key.equals("dialect_resources")) {
      throw lexer.error(start, "unknown key '" + key + "' in file metadata dictionary");
    }
    for (boolean more = open(); more; more = next()) {
      group(isExternal);
    }
  }

  private void group(boolean isExternal) {
    int groupStart = lexer.position();
    String group = lexer.keyword("expected identifier key for 'resource' entry");
    lexer.expect(':', "expected ':'");
    if (!isExternal && !group.equals("builtin")) {
      throw lexer.error(groupStart, "unexpected 'resource' section for dialect '" + group + "'");
    }
    for (boolean more = open(); more; more = next()) {
      int start = lexer.position();
      String key = key();
      lexer.expect(':', "expected ':'");
      if (isExternal) {
        external.add(new ExternalResource(group, key, externalValue()));
      } else if (blobs.put(key, blobValue(key)) != null) {
        throw lexer.error(start, "redefinition of resource '" + key + "'");
      }
    }
  }

  String key() {
    return lexer.at('"')
        ? lexer.string()
        : lexer.keyword("expected identifier key for 'resource' entry");
  }

  private boolean open() {
    lexer.expect('{', "expected '{'");
    return !lexer.accept('}');
  }

  private boolean next() {
    if (lexer.accept(',')) {
      return true;
    }
    lexer.expect('}', "expected ',' or '}'");
    return false;
  }

  private Attribute externalValue() {
    if (lexer.accept("true")) {
      return IntegerAttribute.of(true);
    }
    return lexer.accept("false") ? IntegerAttribute.of(false) : StringAttribute.of(lexer.string());
  }

  private ResourceBlob blobValue(String key) {
    int start = lexer.position();
    int end = lexer.at('"') ? lexer.skipString() : start;
    byte[] text = lexer.bytes();
    if (!Hex.looksLikeData(text, start + 1, end)) {
      throw notABlob(start, key, "");
    }
    int digits = start + "\"0x".length();
    if (end - digits < ALIGNMENT_DIGITS) {
      throw notABlob(start, key, " to encode alignment in first 4 bytes");
    }
    byte[] prefix = Hex.decode(text, digits, digits + ALIGNMENT_DIGITS);
    byte[] data = Hex.decode(text, digits + ALIGNMENT_DIGITS, end);
    if (prefix == null || data == null) {
      throw notABlob(start, key, "");
    }
    int alignment = ByteBuffer.wrap(prefix).order(ByteOrder.LITTLE_ENDIAN).getInt();
    if (alignment < 0 || Integer.bitCount(alignment) > 1) {
      throw notABlob(
          start,
          key,
          " to encode alignment in first 4 bytes, but got non-power-of-2 value: "
              + Integer.toUnsignedString(alignment));
    }
    return ResourceBlob.wrap(alignment, data);
  }

  private DiagnosticException notABlob(int position, String key, String detail) {
    return lexer.error(position, "expected hex string blob for key '" + key + "'" + detail);
  }
}
