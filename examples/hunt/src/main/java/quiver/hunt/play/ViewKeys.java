package quiver.hunt.play;

import com.artemis.annotations.SkipWire;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.render.Canvas;
import quiver.render.debug.EntityOverlay;
import quiver.render.debug.Overlay;
import quiver.render.display.Input;
import quiver.render.display.Key;
import quiver.render.scene.RenderSystem;

/** The keys that change only what is shown: zoom, the overlays of a debug run, and leaving. */
final class ViewKeys extends RenderSystem {
    private static final float ZOOM_PER_NOTCH = 1.2f;
    private static final float LEAST_ZOOM = 0.25f;
    private static final float GREATEST_ZOOM = 12;

    private final Map<Key, Overlay> overlays;

    /** Only a debug world has it, so Artemis must not look for it. */
    @SkipWire
    private final EntityOverlay inspector;

    ViewKeys(Map<Key, Overlay> overlays, EntityOverlay inspector) {
        this.inspector = inspector;
        this.overlays = overlays;
    }

    @Override
    protected void draw(Canvas canvas) {
        Input input = canvas.input();
        float notches = input.wheel();
        // By character, since other layouts put these on other keys. An equals sign is a plus without its Shift.
        for (int i = 0; i < input.typed().length(); i++) {
            switch (input.typed().charAt(i)) {
                case '+', '=' -> notches++;
                case '-' -> notches--;
                default -> {}
            }
        }
        for (int i = 0; i < input.strokeCount(); i++) {
            if (Controls.isPress(input, i)) {
                toggle(overlays.get(input.stroke(i)));
            }
        }
        if (input.wasPressed(Key.F6)) {
            inspector.nextOnTile();
        }
        if (input.wasPressed(Key.ESCAPE)) {
            canvas.display().requestClose();
        }
        if (notches != 0) {
            float zoom = canvas.camera().zoom() * (float) Math.pow(ZOOM_PER_NOTCH, notches);
            canvas.camera().setZoom(Math.max(LEAST_ZOOM, Math.min(zoom, GREATEST_ZOOM)));
        }
    }

    private static void toggle(@Nullable Overlay overlay) {
        if (overlay != null) {
            overlay.toggle();
        }
    }
}
