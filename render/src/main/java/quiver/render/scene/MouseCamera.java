package quiver.render.scene;

import quiver.render.Camera;
import quiver.render.Canvas;
import quiver.render.display.Input;
import quiver.render.display.Key;

/**
 * Lets the player drag the view with the right or middle button, and zoom about the mouse with the wheel. Add it before
 * the systems that draw. It takes constant time and allocates nothing.
 */
public final class MouseCamera extends RenderSystem {
    private static final double ZOOM_PER_NOTCH = 1.25;

    private boolean dragging;
    private float heldX;
    private float heldY;

    @Override
    protected void draw(Canvas canvas) {
        Input input = canvas.input();
        Camera camera = canvas.camera();
        if (dragging) {
            camera.lookAt(
                    camera.x() + camera.worldX(heldX) - camera.worldX(input.mouseX()),
                    camera.y() + camera.worldY(heldY) - camera.worldY(input.mouseY()));
        }
        dragging = input.isDown(Key.MOUSE_RIGHT) || input.isDown(Key.MOUSE_MIDDLE);
        heldX = input.mouseX();
        heldY = input.mouseY();
        if (input.wheel() != 0) {
            camera.zoomAt(heldX, heldY, (float) Math.pow(ZOOM_PER_NOTCH, input.wheel()));
        }
    }
}
