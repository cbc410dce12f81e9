"""What every engine needs: devices, model folders, progress, training and safe writes."""
