package quiver.harness.text;

import freemarker.ext.beans.ZeroArgumentNonVoidMethodPolicy;
import freemarker.template.Configuration;
import freemarker.template.DefaultObjectWrapperBuilder;
import freemarker.template.ObjectWrapper;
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
        configuration.setObjectWrapper(withAccessorsAsProperties());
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

    /** FreeMarker does this for records by itself, but only from a multi-release jar, which a shaded one seldom is. */
    private static ObjectWrapper withAccessorsAsProperties() {
        DefaultObjectWrapperBuilder wrapper = new DefaultObjectWrapperBuilder(Configuration.VERSION_2_3_34);
        ZeroArgumentNonVoidMethodPolicy both =
                ZeroArgumentNonVoidMethodPolicy.BOTH_METHOD_AND_PROPERTY_UNLESS_BEAN_PROPERTY_READ_METHOD;
        wrapper.setDefaultZeroArgumentNonVoidMethodPolicy(both);
        wrapper.setRecordZeroArgumentNonVoidMethodPolicy(both);
        return wrapper.build();
    }
}
