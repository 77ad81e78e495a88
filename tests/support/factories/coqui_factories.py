"""Builds an untrained Coqui model that is small enough for tests."""


def create_tiny_coqui_model(directory):
    import torch
    from TTS.tts.configs.vits_config import VitsConfig
    from TTS.tts.models.vits import Vits, VitsArgs

    torch.manual_seed(0)
    model_arguments = VitsArgs(
        hidden_channels=16, hidden_channels_ffn_text_encoder=16, num_layers_text_encoder=1,
        num_layers_posterior_encoder=1, num_layers_flow=1, upsample_initial_channel_decoder=32,
        use_sdp=False, init_discriminator=False, inference_noise_scale=0,
    )  # fmt: skip
    config = VitsConfig(
        model_args=model_arguments, use_phonemes=False, text_cleaner="basic_cleaners"
    )
    model = Vits(config)
    # The untrained model's output would be too short, and Coqui would trim it as silence.
    config.audio.do_trim_silence = False
    model.duration_predictor.proj.bias.data.fill_(2)
    torch.save({"model": model.state_dict()}, directory / "model.pth")
    config.save_json(directory / "config.json")
    return f"coqui:{directory}"
