package hostile;

import dev.opdef.dsl.Dialect;
import dev.opdef.dsl.EnumDef;
import dev.opdef.dsl.Example;
import dev.opdef.dsl.Group;
import dev.opdef.dsl.Op;
import dev.opdef.dsl.Operand;
import dev.opdef.ir.Operation;
import dev.opdef.ir.Value;
import dev.opdef.core.quant.UniformQuantizedType;

/** Has &lt;img src=x onerror=alert(1)&gt; and %1$s in its summary. */
@Dialect(name = "hostile")
public interface Hostile {
  /**
   * Says <script>alert(2)</script> and {@code </code><script>alert(3)</script>}.
   *
   * <p><a href="javascript:alert(4)">one</a> <a href=" JaVaScRiPt:alert(5)">two</a> <a
   * href="javascript&amp;colon;alert(6)">three</a> <a href="data:text/html,alert(7)">four</a> <a
   * href="https://example.org/?a&amp;amp;b=&quot;onclick=&quot;alert(8)">five</a> [six](javascript:x)
   * ![seven](https://example.org/x.png) <b onclick="alert(9)">eight</b> e<sup>x</sup> $a_i * b_i$
   *
   * <h2>"&gt;&lt;script&gt;alert(10)&lt;/script&gt;</h2>
   *
   * <pre>{@code
   * ```
   * </code></pre><script>alert(11)</script>
   * }</pre>
   *
   * <ol>
   *   <li>First <i>item</i>
   * </ol>
   *
   * <table>
   * <tr><th>" onclick="alert(12)</th></tr>
   * <tr><td>a | b</td></tr>
   * </table>
   */
  @Op(name = "shout")
  @Group("</title><script>alert(13)</script>")
  @Example("\"hostile.shout\"() {note = \"</span><script>alert(14)</script>\"} : () -> ()")
  interface ShoutOp extends Operation {}

  /** Is in a group that has the name of the chapter's own page. */
  @Op(name = "take")
  @Group("Index")
  interface TakeOp extends Operation {
    @Operand
    Value<UniformQuantizedType> input();
  }

  /** Has the name of the search field. */
  @EnumDef
  enum Search {
    WIDE
  }
}
