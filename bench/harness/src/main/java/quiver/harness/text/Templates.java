package quiver.harness.text;

import freemarker.template.Configuration;
import freemarker.template.TemplateException;
import freemarker.template.TemplateExceptionHandler;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Locale;

/** Fills FreeMarker templates. Those named .ftlh or .ftlx escape every value as HTML or XML. */
public final class Templates {
    private Templates() {}

    /** Fills the template at this path under quiver/harness. It is parsed anew on each call. */
    public static String fill(String path, Object model) {
        Configuration configuration = new Configuration(Configuration.VERSION_2_3_34);
        configuration.setClassForTemplateLoading(Templates.class, "/quiver/harness");
        configuration.setDefaultEncoding("UTF-8");
        configuration.setLocale(Locale.ROOT);
        configuration.setNumberFormat("0.###");
        configuration.setLogTemplateExceptions(false);
        configuration.setTemplateExceptionHandler(TemplateExceptionHandler.RETHROW_HANDLER);
        StringWriter text = new StringWriter();
        try {
            configuration.getTemplate(path).process(model, text);
        } catch (IOException | TemplateException e) {
            throw new IllegalStateException("Template " + path + " is broken: " + e.getMessage(), e);
        }
        return text.toString();
    }
}
